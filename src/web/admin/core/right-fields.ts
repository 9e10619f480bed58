/** A form that gives rights has a field for each section, whose value is the level. */
import { z } from 'zod';
import { optional } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import {
  LEVELS,
  SECTIONS,
  SECTION_RIGHTS,
  type Section,
  type SectionRight,
} from '../../../common/rights';

export function levelFields(sections: readonly Section[]): Record<string, z.ZodType> {
  const level = optional(z.enum(LEVELS, 'fields.choice'));
  return Object.fromEntries(sections.map((name) => [name, level]));
}

export function rightsAmong(input: FormValues): SectionRight[] {
  return SECTION_RIGHTS.filter((right) =>
    SECTIONS.some((name) => right === `${name}:${String(input[name])}`),
  );
}
