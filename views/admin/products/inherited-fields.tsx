/** In a variant's form, each field says whether it follows the parent, and what the parent has. */
import { type ComponentProps, type ReactElement, createContext, use } from 'react';
import { withDecimalMark } from '../../../src/common/decimals';
import { isDecimalInput } from '../../../src/common/product-fields';
import { shorten } from '../../../src/common/text';
import { SelectField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';

/** By field, with the parent's value. */
export type Inheritance = Record<string, { isInherited: boolean; value: string }>;

interface Named {
  name: string;
  label: string;
  hint?: string;
}

/** Undefined unless the product is a variant. */
export const InheritanceContext = createContext<Inheritance | undefined>(undefined);

const LONGEST_QUOTE = 60;

export function useInherited(): (field: Named, text?: { isLong: boolean }) => Named {
  const { t, language } = useLocale();
  const inheritance = use(InheritanceContext);
  return (field, text) => {
    const ofParent = inheritance?.[field.name];
    if (!ofParent) return field;
    const key = `admin-products.inherit.${ofParent.isInherited ? 'follows' : 'own'}`;
    if (text?.isLong) return { ...field, hint: t(`${key}Text`) };
    const value = isDecimalInput(field.name)
      ? withDecimalMark(ofParent.value, language)
      : shorten(ofParent.value, LONGEST_QUOTE);
    return { ...field, hint: t(key, { value }) };
  };
}

type SelectProps = ComponentProps<typeof SelectField> & { parentValue?: string };

/** For a variant, the empty choice is the parent's, and names it. */
export function InheritedSelect({ options, parentValue, ...props }: SelectProps): ReactElement {
  const { t } = useLocale();
  const inheritance = use(InheritanceContext);
  const chosen = parentValue ?? inheritance?.[props.name]?.value;
  const value = options.find((option) => option.value === chosen)?.label;
  if (!value) return <SelectField {...props} options={options} />;
  const asParent = { value: '', label: t('admin-products.inherit.follows', { value }) };
  const others = options.filter((option) => option.value !== '');
  return <SelectField {...props} options={[asParent, ...others]} />;
}
