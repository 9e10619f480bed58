import type { ReactElement } from 'react';
import type { Offer, ProductDetail } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';

/** A parent shows the breaks only when all its variants have the same. */
function sharesBreaks({ offer, family }: ProductDetail): boolean {
  const breaksOf = ({ price }: Offer): string => JSON.stringify(price.breaks);
  const variants = offer.isPurchasable ? [] : (family?.variants ?? []);
  return variants.every((variant) => breaksOf(variant.offer) === breaksOf(offer));
}

export function QuantityBreaks({ product }: { product: ProductDetail }): ReactElement | null {
  const { t, money, language } = useLocale();
  const { price } = product.offer;
  if (price.breaks.length === 0 || !sharesBreaks(product)) return null;
  return (
    <div className="prose quantity-breaks">
      <table aria-label={t('catalog.breaks.title')}>
        <thead>
          <tr>
            <th scope="col">{t('catalog.breaks.quantity')}</th>
            <th scope="col">
              {t(price.net === null ? 'catalog.breaks.price' : 'catalog.breaks.net')}
            </th>
          </tr>
        </thead>
        <tbody>
          {price.breaks.map(({ from, amount, net }) => (
            <tr key={from}>
              <td>{t('catalog.breaks.from', { quantity: from.toLocaleString(language) })}</td>
              <td>{money(net ?? amount)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
