import type { ComponentProps, ReactElement } from 'react';
import { Button } from './Button';
import { useLocale } from './locale';

interface QuantityInputProps extends ComponentProps<'input'> {
  label: string;
  /** Where the plus button stops. */
  most: number;
}

/**
 * A text field, since a browser's number field turns `0,5` into 5 without a word.
 * The loader makes the two buttons step it, so they work without React.
 */
export function QuantityInput({ label, most, ...input }: QuantityInputProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="quantity">
      <Button
        type="button"
        look="quiet"
        icon="minus"
        label={t('ui.quantity.less')}
        className="needs-js"
        data-step="-1"
      />
      <input
        name="quantity"
        inputMode="numeric"
        autoComplete="off"
        aria-label={label}
        data-most={most}
        {...input}
      />
      <Button
        type="button"
        look="quiet"
        icon="plus"
        label={t('ui.quantity.more')}
        className="needs-js"
        data-step="1"
      />
    </div>
  );
}
