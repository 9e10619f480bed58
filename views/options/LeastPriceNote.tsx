import type { ReactElement } from 'react';
import { leastSurcharge, withLeastSurcharge } from '../../src/common/least-price';
import { perUnit } from '../../src/common/measures';
import { shownPrice } from '../../src/common/shown-price';
import type { Offer } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';

/** For a product that cannot be had at its bare price. */
export function LeastPriceNote({ offer }: { offer: Offer }): ReactElement | null {
  const { t, money } = useLocale();
  if (leastSurcharge(offer.options) === 0) return null;
  const least = withLeastSurcharge(offer).price;
  const price = shownPrice(t, least, (amount) => perUnit(money(amount), offer.sold.unit));
  return <p>{t('options.leastPrice', { price })}</p>;
}
