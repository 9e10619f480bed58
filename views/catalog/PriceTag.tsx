import type { ReactElement } from 'react';
import { perUnit } from '../../src/common/measures';
import type { Offer, Price } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';

/** The text that marks a price as the customer's own. */
export function ownPriceKey({ isWholesale }: Price): string {
  return isWholesale ? 'catalog.price.wholesale' : 'catalog.price.own';
}

export function OwnPriceNote({ price }: { price: Price }): ReactElement | null {
  const { t } = useLocale();
  return price.isOwn ? <small className="wholesale muted">{t(ownPriceKey(price))}</small> : null;
}

export function PriceTag({
  offer,
}: {
  offer: Pick<Offer, 'price' | 'hasPriceRange' | 'sold'>;
}): ReactElement {
  const { t, money } = useLocale();
  const { net, isRetailFallback } = offer.price;
  const amount = net ?? offer.price.amount;
  const prior = offer.price.priorNet ?? offer.price.prior;
  const price = perUnit(money(amount), offer.sold.unit);
  return (
    <p className="price" title={isRetailFallback ? t('catalog.price.retail') : undefined}>
      <strong>{offer.hasPriceRange ? t('catalog.price.from', { price }) : price}</strong>
      {net !== null && <small className="muted">{t('catalog.price.withoutVat')}</small>}
      {prior !== null && (
        <s title={t('catalog.price.prior')}>
          <span className="visually-hidden">{`${t('catalog.price.prior')}: `}</span>
          {money(prior)}
        </s>
      )}
      <OwnPriceNote price={offer.price} />
    </p>
  );
}
