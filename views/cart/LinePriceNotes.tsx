import type { ReactElement } from 'react';
import type { QuotedItem } from '../../src/shop/cart';
import { useLocale } from '../../src/ui/locale';
import { OwnPriceNote } from '../catalog/PriceTag';

/** Where a line's price comes from, and how to get a lower one. */
export function LinePriceNotes({ item }: { item: QuotedItem }): ReactElement {
  const { t, money, language } = useLocale();
  const { offer, breaks, nextBreak, netPrice } = item;
  return (
    <>
      {netPrice !== undefined && (
        <small className="muted">{t('catalog.price.net', { price: money(netPrice) })}</small>
      )}
      <OwnPriceNote price={offer.price} />
      {Boolean(breaks?.applied) && <small className="muted">{t('catalog.breaks.title')}</small>}
      {nextBreak && (
        <small className="next-break toned accent">
          {t('cart.nextBreak', {
            quantity: nextBreak.from.toLocaleString(language),
            price: t('cart.unitPrice', { price: money(nextBreak.amount) }),
          })}
        </small>
      )}
    </>
  );
}
