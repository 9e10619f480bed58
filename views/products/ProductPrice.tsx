import type { ReactElement } from 'react';
import { unitPriceOf } from '../../src/common/unit-price';
import type { Offer } from '../../src/shop/catalog';
import { Badge } from '../../src/ui/Badge';
import { useLocale } from '../../src/ui/locale';

export function UnitPrice({ offer }: { offer: Offer }): ReactElement | null {
  const { t, money } = useLocale();
  const { measure, price, isPurchasable } = offer;
  const amount = measure && isPurchasable ? unitPriceOf(price.amount, measure.amount) : null;
  if (!measure || amount === null) return null;
  return (
    <small className="unit-price muted">
      {`${money(amount)} / ${t(`products.unit.${measure.unit}`)}`}
    </small>
  );
}

/** The percentage is rounded down, so that it never promises more than the reduction is. */
function Reduction({ amount, prior }: { amount: number; prior: number }): ReactElement | null {
  const percent = Math.floor(((prior - amount) * 100) / prior);
  return percent > 0 ? <Badge tone="accent">{`−${percent} %`}</Badge> : null;
}

export function ProductPrice({ offer }: { offer: Offer }): ReactElement {
  const { t, money } = useLocale();
  const { amount, prior, isRetailFallback } = offer.price;
  const price = money(amount);
  return (
    <div className="product-price">
      <p className="row">
        <strong title={isRetailFallback ? t('catalog.price.retail') : undefined}>
          {offer.hasPriceRange ? t('catalog.price.from', { price }) : price}
        </strong>
        {prior !== null && <Reduction amount={amount} prior={prior} />}
        {isRetailFallback && <Badge>{t('catalog.price.retail')}</Badge>}
        <UnitPrice offer={offer} />
      </p>
      {prior !== null && (
        <small className="prior-price muted">
          {`${t('catalog.price.prior')}: `}
          <s>{money(prior)}</s>
        </small>
      )}
    </div>
  );
}
