import type { ReactElement } from 'react';
import { perUnit } from '../../src/common/measures';
import type { Minor } from '../../src/common/money';
import { AMOUNT_MARK, type PriceFigure, hasSurcharges } from '../../src/common/option-prices';
import { unitPriceOf } from '../../src/common/unit-price';
import type { Offer, ProductDetail } from '../../src/shop/catalog';
import { Badge } from '../../src/ui/Badge';
import { useLocale } from '../../src/ui/locale';
import { ownPriceKey } from './PriceTag';
import { percentOff } from './ProductCard';

export function UnitPrice({ offer }: { offer: Offer }): ReactElement | null {
  const { t, money } = useLocale();
  const { measure, price, isPurchasable } = offer;
  const amount =
    measure && isPurchasable ? unitPriceOf(price.net ?? price.amount, measure.amount) : null;
  if (!measure || amount === null) return null;
  return (
    <small className="unit-price muted">
      {`${money(amount)} / ${t(`catalog.product.unit.${measure.unit}`)}`}
    </small>
  );
}

/** A parent has a unit price only when it is the same for all its variants. */
function measuredOffer({ offer, family }: ProductDetail): Offer {
  return offer.isPurchasable ? offer : (family?.range.measured ?? offer);
}

export function ProductPrice({ product }: { product: ProductDetail }): ReactElement {
  const { offer } = product;
  const { t, money } = useLocale();
  const { amount, net, isRetailFallback, isOwn } = offer.price;
  const prior = offer.price.priorNet ?? offer.price.prior;
  const percent = percentOff(offer.price);
  const followsOptions = hasSurcharges(offer);
  const ofUnit = (price: string): string => perUnit(price, offer.sold.unit);
  const headline = (price: string): string =>
    offer.hasPriceRange ? t('catalog.price.from', { price: ofUnit(price) }) : ofUnit(price);
  const gross = (price: string): string => t('catalog.price.gross', { price: ofUnit(price) });

  /** The props of an element whose amount `islands/options/price.script.ts` raises. */
  function figure(shown: Minor, isNet: boolean, write: (price: string) => string = String): object {
    const data: PriceFigure = { amount: shown, isNet, text: write(AMOUNT_MARK) };
    const children = write(money(shown));
    return { children, 'data-figure': followsOptions ? JSON.stringify(data) : undefined };
  }

  return (
    <div className="product-price" aria-live={followsOptions ? 'polite' : undefined}>
      <p className="row">
        <strong
          title={isRetailFallback ? t('catalog.price.retail') : undefined}
          {...figure(net ?? amount, net !== null, headline)}
        />
        {net !== null && <small className="muted">{t('catalog.price.withoutVat')}</small>}
        {percent > 0 && <Badge tone="accent">{t('catalog.price.off', { percent })}</Badge>}
        {isRetailFallback && <Badge>{t('catalog.price.retail')}</Badge>}
        {isOwn && <Badge>{t(ownPriceKey(offer.price))}</Badge>}
        <UnitPrice offer={measuredOffer(product)} />
      </p>
      {net !== null && <p className="muted" {...figure(amount, false, gross)} />}
      {prior !== null && (
        <small className="prior-price muted">
          {`${t('catalog.price.prior')}: `}
          <s {...figure(prior, net !== null)} />
        </small>
      )}
    </div>
  );
}
