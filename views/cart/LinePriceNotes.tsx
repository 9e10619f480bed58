import type { ReactElement } from 'react';
import { perUnit, roundUpTo } from '../../src/common/measures';
import type { Minor } from '../../src/common/money';
import { shownPrice } from '../../src/common/shown-price';
import type { QuotedItem } from '../../src/shop/cart';
import { useLocale } from '../../src/ui/locale';
import { OwnPriceNote } from '../catalog/PriceTag';
import { priceOfUnit, useQuantityText } from '../catalog/quantity-texts';

/** Where a line's price comes from, and how to get a lower one. */
export function LinePriceNotes({ item }: { item: QuotedItem }): ReactElement {
  const { t, money } = useLocale();
  const quantityText = useQuantityText();
  const { offer, breaks, nextBreak, netPrice } = item;
  const { unit } = offer.sold;
  const each = (amount: Minor): string => priceOfUnit(t, money(amount), unit);
  return (
    <>
      {netPrice !== undefined && (
        <small className="muted">
          {t('catalog.price.net', { price: perUnit(money(netPrice), unit) })}
        </small>
      )}
      <OwnPriceNote price={offer.price} />
      {Boolean(breaks?.applied) && <small className="muted">{t('catalog.breaks.title')}</small>}
      {nextBreak && (
        <small className="next-break toned accent">
          {quantityText(
            'cart.nextBreak',
            unit,
            { quantity: roundUpTo(offer.sold, nextBreak.from) },
            { price: shownPrice(t, nextBreak, each) },
          )}
        </small>
      )}
    </>
  );
}
