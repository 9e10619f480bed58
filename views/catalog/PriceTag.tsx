import type { ReactElement } from 'react';
import type { Offer, Price } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';

export function WholesaleNote({ price }: { price: Price }): ReactElement | null {
  const { t } = useLocale();
  return price.isWholesale ? (
    <small className="wholesale muted">{t('catalog.price.wholesale')}</small>
  ) : null;
}

export function PriceTag({
  offer,
}: {
  offer: Pick<Offer, 'price' | 'hasPriceRange'>;
}): ReactElement {
  const { t, money } = useLocale();
  const { amount, prior, isRetailFallback } = offer.price;
  return (
    <p className="price" title={isRetailFallback ? t('catalog.price.retail') : undefined}>
      <strong>
        {offer.hasPriceRange ? t('catalog.price.from', { price: money(amount) }) : money(amount)}
      </strong>
      {prior !== null && (
        <s title={t('catalog.price.prior')}>
          <span className="visually-hidden">{`${t('catalog.price.prior')}: `}</span>
          {money(prior)}
        </s>
      )}
      <WholesaleNote price={offer.price} />
    </p>
  );
}
