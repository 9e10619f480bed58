import type { ReactElement } from 'react';
import { perUnit, roundUpTo } from '../../src/common/measures';
import type { Offer } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';
import { useQuantityText } from './quantity-texts';

export function QuantityBreaks({ offer }: { offer: Offer }): ReactElement | null {
  const { t, money } = useLocale();
  const quantityText = useQuantityText();
  const { price, sold } = offer;
  if (price.breaks.length === 0) return null;
  return (
    <div className="prose product-notes quantity-breaks">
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
              <td>
                {quantityText('catalog.breaks.from', sold.unit, {
                  quantity: roundUpTo(sold, from),
                })}
              </td>
              <td>{perUnit(money(net ?? amount), sold.unit)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
