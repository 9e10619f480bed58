import { z } from 'zod';
import { choiceField } from '../../../../views/admin/options/choice-fields';
import {
  amount,
  checkbox,
  id,
  integer,
  optional,
  optionalText,
  parseFields,
  requiredText,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../../common/markets';
import { LONGEST_OPTION_NAME, LONGEST_TYPED_TEXT, MOST_CHOICES } from '../../../common/options';
import { invalidFields } from '../../../common/refusal';
import { inLanguage, translatedShape } from '../../../common/translated-fields';
import type { ByLanguage, SurchargedRow } from '../../../shop/catalog';
import type { ChoiceDraft, OptionDraft, WholeOption } from '../../../shop/options';
import { amountText } from '../core';

const LAST_POSITION = 10_000;

export const OPTION_SCHEMA = z.looseObject({
  ...translatedShape((language) => ({
    name: (language === DEFAULT_LANGUAGE ? requiredText : optionalText)(LONGEST_OPTION_NAME),
  })),
  kind: z.enum(['choice', 'text'], 'fields.choice'),
  required: checkbox(),
  position: optional(integer(0, LAST_POSITION)),
  max_length: optional(integer(1, LONGEST_TYPED_TEXT)),
  surcharge: optional(amount()),
  surcharge_czk: optional(amount()),
});

function namesOf(values: FormValues, field: string): ByLanguage<string> {
  const names = LANGUAGES.map((language) => [language, values[inLanguage(field, language)]]);
  return Object.fromEntries(names.filter(([, name]) => name)) as ByLanguage<string>;
}

function readChoice(values: FormValues, row: number): ChoiceDraft | undefined {
  const named = (name: string): string => choiceField(name, row);
  const shape = {
    ...translatedShape(() => ({ [named('name')]: optionalText(LONGEST_OPTION_NAME) })),
    [named('id')]: optional(id()),
    [named('surcharge')]: optional(amount()),
    [named('surcharge_czk')]: optional(amount()),
    [named('position')]: optional(integer(0, LAST_POSITION)),
  };
  const typed: FormValues = parseFields(z.object(shape), values);
  const numberIn = (name: string): number | undefined => typed[named(name)] as number | undefined;
  const choice = {
    id: numberIn('id'),
    names: namesOf(typed, named('name')),
    surcharge: numberIn('surcharge'),
    surcharge_czk: numberIn('surcharge_czk'),
    position: numberIn('position') ?? row + 1,
  };
  if (choice.names[DEFAULT_LANGUAGE]) return choice;
  const isHalfFilled = !choice.id && (choice.surcharge ?? choice.surcharge_czk) !== undefined;
  if (isHalfFilled)
    throw invalidFields({ [inLanguage(named('name'), DEFAULT_LANGUAGE)]: 'fields.required' });
  return undefined;
}

export function optionDraftOf(input: z.infer<typeof OPTION_SCHEMA>): OptionDraft {
  const { required, position, max_length, surcharge, surcharge_czk } = input;
  const option = { names: namesOf(input, 'name'), required, position };
  if (input.kind === 'text') {
    if (!max_length) throw invalidFields({ max_length: 'fields.required' });
    return { ...option, max_length, surcharge, surcharge_czk };
  }
  const rows = Array.from({ length: MOST_CHOICES }, (_, row) => row);
  const choices = rows.flatMap((row) => readChoice(input, row) ?? []);
  const first = inLanguage(choiceField('name', 0), DEFAULT_LANGUAGE);
  if (choices.length === 0) throw invalidFields({ [first]: 'admin-options.noChoice' });
  return { ...option, choices };
}

function valuesOf(row: SurchargedRow, named: (name: string) => string): FormValues {
  const names = LANGUAGES.map(
    (each) => [inLanguage(named('name'), each), row.names[each]] as const,
  );
  return {
    ...Object.fromEntries(names),
    [named('id')]: row.id,
    [named('surcharge')]: amountText(row.surcharge || null),
    [named('surcharge_czk')]: amountText(row.surcharge_czk),
    [named('position')]: row.position,
  };
}

export function optionValues(option: WholeOption): FormValues {
  const { required, max_length } = option;
  const choices = option.choices.flatMap((choice, row) =>
    Object.entries(valuesOf(choice, (name) => choiceField(name, row))),
  );
  return {
    ...valuesOf(option, (name) => name),
    ...Object.fromEntries(choices),
    kind: max_length === null ? 'choice' : 'text',
    required,
    max_length,
  };
}
