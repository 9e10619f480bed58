import type { ReactElement } from 'react';
import type { Offer } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';

export function QuantityBreaks({ offer }: { offer: Offer }): ReactElement | null {
  const { t, money, language } = useLocale();
  const { price } = offer;
  if (price.breaks.length === 0) return null;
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
