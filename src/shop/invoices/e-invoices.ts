/** Which documents the shop owes as e-invoices, and how far each has got. */
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Address } from '../../common/addresses';
import type { Instant } from '../../common/dates';
import { type EInvoiceState, isSlovakBusiness } from '../../common/e-invoices';
import { hastenJob } from '../../platform/jobs';
import type { SapiMetadata } from '../../providers/sapi';
import { type SettingKey, type Settings, isSetUp } from '../settings';
import type { Shop } from '../shop';
import { findInvoice } from './find-invoices';
import type { Invoice } from './types';

export interface EInvoice {
  invoice_id: number;
  state: EInvoiceState;
  /** The buyer's DIČ, where staff or the register gave it after the issue. */
  tax_number: string;
  idempotency_key: string;
  /** Stored with the XML before the first try, so that each repeat is the same request. */
  metadata: SapiMetadata | null;
  xml: string | null;
  /** Since `queued_at`. Each is counted before it is made. */
  tries: number;
  fault: string;
  provider_id: string;
  /** The issue, or when staff last asked for the sending. */
  queued_at: Instant;
  settled_at: Instant | null;
}

export const E_INVOICE_SERVICE: { needs: SettingKey[] } = {
  needs: ['einvoice.url', 'einvoice.client_id', 'einvoice.client_secret'],
};

/** Before this day a shop sends e-invoices only by choice, which is to have a provider. */
const DUTY_FROM = '2027-01-01';

export function hasEInvoiceProvider(settings: Settings): boolean {
  return isSetUp(settings, E_INVOICE_SERVICE) || settings['shop.demo'];
}

export async function findEInvoice({ db }: Shop, invoiceId: number): Promise<EInvoice | undefined> {
  return db('e_invoices').where({ invoice_id: invoiceId }).first();
}

/** That of the invoice which a credit note corrects. */
export async function findCorrectedEInvoice(
  shop: Shop,
  { corrects }: Pick<Invoice, 'corrects'>,
): Promise<EInvoice | undefined> {
  const invoice = corrects ? await findInvoice(shop, corrects) : undefined;
  return invoice && findEInvoice(shop, invoice.id);
}

function isSameBusiness(one: Address, other: Address): boolean {
  const marksOf = (buyer: Address): string[] => [
    buyer.companyNumber || buyer.companyName,
    buyer.companyTaxNumber ?? '',
    buyer.companyVat,
  ];
  return isDeepStrictEqual(marksOf(one), marksOf(other));
}

/** The DIČ that this buyer's last earlier invoice of the order has, for its credit note or replacement. */
export async function findEarlierTaxNumber(
  { db }: Shop,
  { id, order_id, buyer }: Invoice,
): Promise<string | undefined> {
  const earlier = await db('invoices as i')
    .join('e_invoices as e', 'e.invoice_id', 'i.id')
    .where({ 'i.order_id': order_id, 'i.kind': 'invoice' })
    .where('i.id', '<', id)
    .whereNot('e.tax_number', '')
    .orderBy('i.id', 'desc')
    .select('i.buyer', 'e.tax_number');
  return earlier.find((each) => isSameBusiness(each.buyer, buyer))?.tax_number;
}

export async function listEInvoiceStates(
  { db }: Shop,
  invoices: Pick<Invoice, 'id'>[],
): Promise<Record<number, EInvoiceState>> {
  const ids = invoices.map(({ id }) => id);
  const rows = await db('e_invoices').whereIn('invoice_id', ids).select('invoice_id', 'state');
  return Object.fromEntries(rows.map((row) => [row.invoice_id, row.state]));
}

/** In the transaction that issues the document, so that none is forgotten. */
export async function queueEInvoice(
  shop: Shop,
  invoice: Pick<Invoice, 'id' | 'issued_on' | 'tax_regime' | 'buyer' | 'corrects'>,
): Promise<void> {
  if (invoice.tax_regime === 'none' || !isSlovakBusiness(invoice.buyer)) return;
  const hasProvider = hasEInvoiceProvider(shop.settings);
  if (!hasProvider && invoice.issued_on < DUTY_FROM) return;
  if ((await findCorrectedEInvoice(shop, invoice))?.state === 'not_needed') return;
  await shop.db('e_invoices').insert({
    invoice_id: invoice.id,
    state: hasProvider ? 'waiting' : 'no_provider',
    idempotency_key: randomUUID(),
    queued_at: shop.clock.now(),
  });
  if (hasProvider) await hastenJob(shop, 'einvoices.send');
}

/** Changes nothing, and says so, if staff or another process has moved it on since it was read. */
export async function changeEInvoice(
  { db }: Shop,
  read: EInvoice,
  changes: Partial<EInvoice>,
): Promise<boolean> {
  const { invoice_id, state, idempotency_key, tax_number, tries } = read;
  const { metadata, ...plain } = changes;
  const changed = await db('e_invoices')
    .where({ invoice_id, state, idempotency_key, tax_number, tries })
    .update({ ...plain, metadata: metadata && JSON.stringify(metadata) });
  return changed > 0;
}

/** The provider's receipt outweighs whatever was noted while the request was under way. */
export async function noteEInvoiceSent(
  { db, clock }: Shop,
  invoiceId: number,
  providerId: string,
): Promise<void> {
  await db('e_invoices')
    .where({ invoice_id: invoiceId })
    .update({ state: 'sent', provider_id: providerId, fault: '', settled_at: clock.now() });
}
