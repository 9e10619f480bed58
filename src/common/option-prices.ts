/** What a product's page tells its script, so that the price can follow the chosen options. */
import type { Minor } from './money';
import { type OfferedSurcharge, type ProductOption, optionField } from './options';

export const AMOUNT_MARK = '#';

export interface PriceFigure {
  amount: Minor;
  isNet: boolean;
  /** With `AMOUNT_MARK` in the amount's place. */
  text: string;
}

export interface FieldSurcharge extends Pick<OfferedSurcharge, 'surcharge' | 'net'> {
  field: string;
  /** Without one, any text in the field costs that much. */
  choice?: string;
}

export function surchargesOf(options: ProductOption[]): FieldSurcharge[] {
  const all = options.flatMap((option): FieldSurcharge[] => {
    const field = optionField(option.id);
    if (option.maxLength !== null) return [{ field, surcharge: option.surcharge, net: option.net }];
    return option.choices.map(({ id, surcharge, net }) => ({
      field,
      choice: `${id}`,
      surcharge,
      net,
    }));
  });
  return all.filter(({ surcharge }) => surcharge !== 0);
}

export function hasSurcharges({ options }: { options: ProductOption[] }): boolean {
  return surchargesOf(options).length > 0;
}
