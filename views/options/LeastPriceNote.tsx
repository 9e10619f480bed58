import type { ReactElement } from 'react';
import { leastSurcharge } from '../../src/common/least-price';
import { perUnit } from '../../src/common/measures';
import type { Offer } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';

/** For a product that cannot be had at its bare price. */
export function LeastPriceNote({ offer }: { offer: Offer }): ReactElement | null {
  const { t, money } = useLocale();
  const least = leastSurcharge(offer.options);
  if (least === 0) return null;
  const price = perUnit(money(offer.price.amount + least), offer.sold.unit);
  return <p>{t('options.leastPrice', { price })}</p>;
}
