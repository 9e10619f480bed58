import type { Language } from '../../../src/common/markets';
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

/** A field's label and hint are the texts of its name. */
export function useFieldNames(feature = 'admin-catalog'): FieldNames {
  const { t } = useLocale();
  const field: FieldNames['field'] = (name, language) => {
    const label = t(`${feature}.field.${name}`);
    if (!language) return { name, label };
    return {
      name: inLanguage(name, language),
      label: language === 'sk' ? label : `${label} (${language})`,
    };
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
