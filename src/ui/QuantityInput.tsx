import type { ReactElement } from 'react';
import { Button } from './Button';
import { useLocale } from './locale';

interface QuantityInputProps {
  label: string;
  defaultValue: number;
  min: number;
  max: number;
  name?: string;
}

/** The loader makes the two buttons step the input, so they work without React. */
export function QuantityInput({
  label,
  name = 'quantity',
  ...input
}: QuantityInputProps): ReactElement {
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
      <input type="number" inputMode="numeric" name={name} aria-label={label} {...input} />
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
