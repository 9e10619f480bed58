import { dayOf } from '../../common/dates';
import { digitsOf } from '../../common/invoice-digits';
import { nextNumber } from '../../platform/counters';
import type { Shop } from '../shop';
import type { UnnumberedInvoice } from './compose';
import { queueEInvoice } from './e-invoices';

export const SERIES = {
  invoice: { format: 'invoices.format', first: 'invoices.first_number' },
  credit_note: { format: 'invoices.credit_format', first: 'invoices.credit_first_number' },
} as const;

export function formatNumber(format: string, year: string, count: number): string {
  return format
    .replace(/\{(Y+)\}/, (_, digits: string) => year.slice(-digits.length))
    .replace(/\{(N+)\}/, (_, digits: string) => String(count).padStart(digits.length, '0'));
}

/** Gives the document the next number of its series. Call it inside a transaction. */
export async function insertNumbered(shop: Shop, document: UnnumberedInvoice): Promise<string> {
  const { db, clock, settings } = shop;
  const { kind } = document;
  const issuedOn = dayOf(clock.now());
  const year = issuedOn.slice(0, 4);
  // The owner's first number continues a series begun elsewhere; later years start from one.
  const hasBegun = await db('invoices').where({ kind }).first('id');
  const first = hasBegun ? 1 : settings[SERIES[kind].first];
  const count = await nextNumber(db, `${kind} ${year}`, first);
  const format = settings[SERIES[kind].format];
  const number = formatNumber(format, year, count);
  const [added] = await db('invoices')
    .insert({
      ...document,
      number,
      digits: digitsOf(number),
      sequence: count,
      number_format: format,
      issued_on: issuedOn,
      seller: JSON.stringify(document.seller),
      buyer: JSON.stringify(document.buyer),
      delivery_address: JSON.stringify(document.delivery_address),
      lines: JSON.stringify(document.lines),
      vat_totals: JSON.stringify(document.vat_totals),
      created_at: clock.now(),
    })
    .onConflict('number')
    .ignore()
    .returning('id');
  // A number is taken only where both series have one format, which makes them one series.
  if (!added) return insertNumbered(shop, document);
  await queueEInvoice(shop, { ...document, id: added.id, issued_on: issuedOn });
  return number;
}
