import { z } from 'zod';
import { optionalText, parseFields } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { type Selection, optionField } from '../../common/options';

const OPTION_FIELD = /^option_([1-9]\d{0,8})(?:_|$)/;
/** Far above any option's limit, so that the fault names that limit. */
const LONGEST_READ = 10_000;
/** What would turn the words around it backwards on a slip, and what is no character. */
const UNPRINTABLE = /[\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF\p{Cs}]/gu;

function optionIdsIn(values: FormValues, row?: string): string[] {
  return Object.keys(values).flatMap((name) => {
    const id = OPTION_FIELD.exec(name)?.[1];
    return id && name === optionField(id, row) ? [id] : [];
  });
}

/** Whether a row of a form, whatever faults it has, holds just this selection. */
export function hasSelection(values: FormValues, row: string, selection: Selection): boolean {
  const ids = [...optionIdsIn(values, row), ...Object.keys(selection)];
  return ids.every((id) => (values[optionField(id, row)] ?? '') === (selection[id] ?? ''));
}

/** From the fields `option_{id}`, or those of one row of a form. */
export function readSelection(values: FormValues, row?: string): Selection | undefined {
  const ids = optionIdsIn(values, row);
  if (ids.length === 0) return undefined;
  const fields = ids.map((id) => [optionField(id, row), optionalText(LONGEST_READ)] as const);
  const typed = parseFields(z.object(Object.fromEntries(fields)), values);
  const given = ids.flatMap((id) => {
    const text = typed[optionField(id, row)]?.replace(UNPRINTABLE, '').normalize().trim();
    return text ? [[id, text] as const] : [];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
