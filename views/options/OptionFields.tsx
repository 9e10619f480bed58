import type { ReactElement } from 'react';
import type { Currency } from '../../src/common/money';
import { type OfferedSurcharge, type ProductOption, optionField } from '../../src/common/options';
import { shownPrice } from '../../src/common/shown-price';
import { SelectField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

interface OptionFieldsProps {
  options: ProductOption[];
  /** Given in the staff's forms, which have several lines and are sent unfinished. */
  row?: string;
  currency?: Currency;
}

export function OptionFields({ options, row, currency }: OptionFieldsProps): ReactElement[] {
  const { t, money } = useLocale();
  function priced({ name, surcharge, net }: OfferedSurcharge): string {
    if (surcharge === 0) return name;
    const price = shownPrice(t, { amount: surcharge, net }, (amount) => money(amount, currency));
    return `${name} (+${price})`;
  }
  return options.map((option) => {
    const { id, isRequired, maxLength, choices } = option;
    const field = {
      name: optionField(id, row),
      label: priced(option),
      required: isRequired && !row,
    };
    if (maxLength === null) {
      const none = { value: '', label: t(isRequired ? 'options.choose' : 'options.none') };
      const offered = choices.map((choice) => ({ value: choice.id, label: priced(choice) }));
      return <SelectField key={id} {...field} options={[none, ...offered]} />;
    }
    const hint = t(isRequired ? 'options.requiredText' : 'options.optionalText', {
      limit: maxLength,
    });
    return <TextField key={id} {...field} maxLength={maxLength} autoComplete="off" hint={hint} />;
  });
}
