import { type DataPart, keptRows } from './part';

/** Earnings and payouts are accounting records, and stay as they are. */
export const sellerParts: DataPart[] = [
  keptRows('sellers', ['name', 'description', 'iban', 'company_number', 'is_vat_payer']),
  keptRows('earning_balances', ['earned', 'paid']),
  keptRows('earning_entries', ['amount', 'available_at', 'created_at']),
  keptRows('payouts', ['amount', 'note', 'paid_at']),
];
