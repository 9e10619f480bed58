import type { ReactElement } from 'react';
import type { Currency } from '../../../src/common/money';
import { type ChosenOption, type ProductOption, optionField } from '../../../src/common/options';
import { LineOptions } from '../../options/LineOptions';
import { OptionFields } from '../../options/OptionFields';
import { KeptField } from '../core';

export interface PickedOptions {
  /** The end of the names of the row's fields. */
  row: string;
  options: ProductOption[];
  /** What the order's line has, if the product is no longer sold so. It can only stay or go. */
  frozen?: ChosenOption[];
}

/** Stands under a product's row in a phone order or a correction. */
export function PickOptions(props: PickedOptions & { currency?: Currency }): ReactElement | null {
  const { row, options, frozen, currency } = props;
  if ((frozen ?? options).length === 0) return null;
  return (
    <li className="pick-options">
      <div className="fields">
        {frozen?.map(({ id }) => (
          <KeptField key={id} name={optionField(id, row)} />
        ))}
        {frozen ? (
          <LineOptions options={frozen} />
        ) : (
          <OptionFields options={options} row={row} currency={currency} />
        )}
      </div>
    </li>
  );
}
