import type { ComponentProps, ReactElement } from 'react';
import { withDecimalMark } from '../common/decimals';
import {
  type QuantityRule,
  UNIT_SYMBOLS,
  isByThePiece,
  isMeasure,
  roundDownTo,
} from '../common/measures';
import { Button } from './Button';
import { useLocale } from './locale';

interface QuantityInputProps extends ComponentProps<'input'> {
  label: string;
  /** Where the plus button stops. */
  most: number;
  rule: QuantityRule;
}

/**
 * A text field, since a browser's number field turns `0,5` into 5 without a word.
 * The loader makes the two buttons step it, so they work without React.
 */
export function QuantityInput({
  label,
  most,
  rule,
  defaultValue,
  ...input
}: QuantityInputProps): ReactElement {
  const { t, language } = useLocale();
  const symbol = isMeasure(rule.unit) && UNIT_SYMBOLS[rule.unit];
  const steps = !isByThePiece(rule) && { 'data-size': rule.step, 'data-least': rule.least };
  return (
    <div className="quantity">
      <Button
        type="button"
        look="quiet"
        icon="minus"
        label={t(steps ? 'ui.quantity.decrease' : 'ui.quantity.less')}
        className="needs-js"
        data-step="-1"
      />
      <input
        name="quantity"
        inputMode={symbol ? 'decimal' : 'numeric'}
        autoComplete="off"
        aria-label={symbol ? `${label} (${symbol})` : label}
        defaultValue={
          typeof defaultValue === 'number'
            ? withDecimalMark(`${defaultValue}`, language)
            : defaultValue
        }
        data-most={roundDownTo(rule, most)}
        {...steps}
        {...input}
      />
      {symbol && <span aria-hidden="true">{symbol}</span>}
      <Button
        type="button"
        look="quiet"
        icon="plus"
        label={t(steps ? 'ui.quantity.increase' : 'ui.quantity.more')}
        className="needs-js"
        data-step="1"
      />
    </div>
  );
}
