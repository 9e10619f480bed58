import { closeSeller, findSeller, listShownProductIds } from '../../sellers';
import { saveProducts } from '../../products';
import { type DataPart, keptRows } from './part';

const shopPart: DataPart = {
  ...keptRows('sellers', ['name', 'description', 'iban', 'company_number', 'is_vat_payer']),
  async erase(shop, { accountId }) {
    const seller = await findSeller(shop, { account_id: accountId });
    if (!seller) return;
    const shown = await listShownProductIds(shop, seller.id);
    await saveProducts(
      shop,
      shown.map((id) => ({ id, fields: { visible: false } })),
    );
    await closeSeller(shop, seller);
  },
};

/** Earnings and payouts are accounting records, and stay as they are. */
export const sellerParts: DataPart[] = [
  shopPart,
  keptRows('earning_balances', ['earned', 'paid']),
  keptRows('earning_entries', ['amount', 'available_at', 'created_at']),
  keptRows('payouts', ['amount', 'note', 'paid_at']),
];
