import type { Purchase } from '../../../src/shop/suppliers';
import { useLocale } from '../../../src/ui/locale';

/** Words a receipt's or an order line's purchase. It is empty for anyone but an admin. */
export function usePurchaseNote(isShown: boolean): (purchase: Purchase) => string {
  const { t, money } = useLocale();
  return ({ supplier, price_purchase: price }) => {
    if (!isShown) return '';
    const bought = price !== null && t('admin-suppliers.bought', { price: money(price, 'EUR') });
    return [supplier, bought].filter(Boolean).join(', ');
  };
}
