/** For forms in which one choice decides what else is needed. */
import type { FormValues } from '../../../common/forms';
import type { Language } from '../../../common/markets';
import { invalidFields } from '../../../common/refusal';
import { inLanguage } from '../../../common/translated-fields';

export function required<Value>(field: string, value: Value | null | undefined): Value {
  if (!value) throw invalidFields({ [field]: 'fields.required' });
  return value;
}

export function typed(input: FormValues, name: string, language: Language = 'sk'): string {
  const value = input[inLanguage(name, language)];
  return typeof value === 'string' ? value : '';
}
