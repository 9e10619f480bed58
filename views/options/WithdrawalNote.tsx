import type { ReactElement } from 'react';
import type { Offer } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';

/** Tells before the order which goods cannot be sent back. */
export function WithdrawalNote({ offer }: { offer: Offer }): ReactElement | null {
  const { t } = useLocale();
  const texts = offer.options.filter((option) => option.maxLength !== null);
  const isCertain = offer.isNoWithdrawal || texts.some((option) => option.isRequired);
  if (!isCertain && texts.length === 0) return null;
  return (
    <small className="muted">
      {t(isCertain ? 'options.noWithdrawal' : 'options.noWithdrawalIfTyped')}
    </small>
  );
}
