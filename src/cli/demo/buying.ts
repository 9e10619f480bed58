import { saveBuyingList } from '../../shop/buying';
import { listSupplierNames, saveSupplierTerms } from '../../shop/suppliers';
import type { DemoStep } from './demo';

const LINES = 3;

/** Long enough that the demo's slow sales call for an order. */
const TERMS = { lead_days: 21, cover_days: 180 };

/** Suppliers' terms, and a list of the scarcest goods on the way. */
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
  for (const name of await listSupplierNames(shop)) await saveSupplierTerms(shop, name, TERMS);
  await saveBuyingList(shop, { supplier, note: '', lines });
};
