import { DEFAULT_LANGUAGE, type Language } from '../../../src/common/markets';
import { inLanguage } from '../../../src/common/translated-fields';
import type { Option } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';

interface Named {
  name: string;
  label: string;
  hint?: string;
}

interface FieldNames {
  field: (name: string, language?: Language) => Named;
  /** The same, with the field's hint. */
  hinted: (name: string, language?: Language) => Named;
  options: (group: string, values: readonly string[]) => Option[];
}

/** A field inside `InEachLanguage`. The label of a translation names its language. */
export function translatedField(name: string, label: string, language: Language): Named {
  return {
    name: inLanguage(name, language),
    label: language === DEFAULT_LANGUAGE ? label : `${label} (${language})`,
  };
}

/** A field's label and hint are the texts of its name. */
export function useFieldNames(feature: string): FieldNames {
  const { t } = useLocale();
  const field: FieldNames['field'] = (name, language) => {
    const label = t(`${feature}.field.${name}`);
    return language ? translatedField(name, label, language) : { name, label };
  };
  return {
    field,
    hinted: (name, language) => ({
      ...field(name, language),
      hint: t(`${feature}.hint.${name}`),
    }),
    options: (group, values) =>
      values.map((value) => ({ value, label: t(`${feature}.${group}.${value}`) })),
  };
}

export const NO_CHOICE: Option = { value: '', label: '–' };
