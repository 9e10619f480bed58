import { saveBuyingList } from '../../shop/buying';
import { saveSupplierTerms } from '../../shop/suppliers';
import type { DemoStep } from './demo';

const LINES = 3;

/** One supplier with its own terms, and a list of its scarcest goods on the way. */
export const addBuyingList: DemoStep = async (shop) => {
  const scarce = await shop
    .db('products as p')
    .join('stock_levels as l', 'l.product_id', 'p.id')
    .where('p.type', 'single')
    .whereNot('p.supplier', '')
    .where('l.quantity', '>', 0)
    .orderBy(['l.quantity', 'p.id'])
    .select('p.id', 'p.supplier', 'p.price_purchase');
  const supplier = scarce[0]?.supplier ?? '';
  const lines = scarce
    .filter((product) => product.supplier === supplier)
    .slice(0, LINES)
    .map(({ id, price_purchase }) => ({ id, price_purchase, quantity: 20 }));
  await saveSupplierTerms(shop, supplier, { lead_days: 10, cover_days: 45 });
  await saveBuyingList(shop, { supplier, note: '', lines });
};
