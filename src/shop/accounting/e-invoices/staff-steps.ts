/** What staff see of an e-invoice, and what they do about one that has not been sent. */
import { randomUUID } from 'node:crypto';
import { type StaffEnding, isOpenState } from '../../../common/e-invoices';
import { conflict, found, invalidFields } from '../../../common/refusal';
import { hastenJob } from '../../../platform/jobs';
import {
  type EInvoice,
  type Invoice,
  changeEInvoice,
  findCorrectedEInvoice,
  findEInvoice,
  hasEInvoiceProvider,
} from '../../invoices';
import { type Shop, transact } from '../../shop';
import { describeForPeppol } from '../document-file';

export interface EInvoiceStanding {
  invoice: Invoice;
  row: EInvoice;
  /** The buyer's DIČ, as far as it is known. */
  taxNumber: string;
  lacksOwnTaxNumber: boolean;
  hasProvider: boolean;
  /** The id of the unsent invoice that this credit note must follow. */
  waitsFor: number | undefined;
  /** Only while it is certain that the provider does not hold the document. */
  mayRewrite: boolean;
}

export async function eInvoiceStanding(shop: Shop, invoiceId: number): Promise<EInvoiceStanding> {
  const row = found(await findEInvoice(shop, invoiceId));
  const invoice = found(await shop.db('invoices').where({ id: invoiceId }).first());
  const order = found(await shop.db('orders').where({ id: invoice.order_id }).first());
  const { seller, buyer } = await describeForPeppol(shop, invoice, order, row);
  const corrected = await findCorrectedEInvoice(shop, invoice);
  return {
    invoice,
    row,
    taxNumber: buyer.taxNumber,
    lacksOwnTaxNumber: !seller.taxNumber,
    hasProvider: hasEInvoiceProvider(shop.settings),
    waitsFor: corrected && isOpenState(corrected.state) ? corrected.invoice_id : undefined,
    mayRewrite: row.xml === null || row.state === 'refused',
  };
}

function requireOpen(isOpen: boolean): void {
  if (!isOpen) throw conflict('e_invoice_changed', 'admin-accounting.electronic.changed');
}

async function creditNotesOf(
  { db }: Shop,
  invoice: Pick<Invoice, 'order_id' | 'number'>,
): Promise<number[]> {
  return db('invoices').where({ order_id: invoice.order_id, corrects: invoice.number }).pluck('id');
}

/** Those that have only waited for their invoice cannot have arrived, however old they are. */
async function renewCreditNotes(shop: Shop, invoice: Invoice): Promise<void> {
  for (const id of await creditNotesOf(shop, invoice)) {
    const row = await findEInvoice(shop, id);
    if (row?.state !== 'waiting' || row.xml !== null) continue;
    await changeEInvoice(shop, row, { queued_at: shop.clock.now() });
  }
}

/**
 * A refused document is written anew, under a new key. One that may have arrived goes again just as
 * it was, so that the provider knows it. Without a provider, this only saves the DIČ.
 */
export function resendEInvoice(shop: Shop, invoiceId: number, typed = ''): Promise<Invoice> {
  return transact(shop, async (shop) => {
    const standing = await eInvoiceStanding(shop, invoiceId);
    const { invoice, row, hasProvider, mayRewrite } = standing;
    requireOpen(isOpenState(row.state));
    if (!mayRewrite && typed && typed !== standing.taxNumber) {
      throw invalidFields({ taxNumber: 'admin-accounting.electronic.frozen' });
    }
    const rewritten = { idempotency_key: randomUUID(), metadata: null, xml: null };
    const queued = {
      ...(row.state === 'refused' && rewritten),
      state: 'waiting' as const,
      // The request that is under way must not pass for the only one.
      tries: row.state === 'waiting' ? row.tries : 0,
      fault: '',
      queued_at: row.state === 'waiting' && row.tries > 0 ? row.queued_at : shop.clock.now(),
    };
    const changes = { tax_number: typed || row.tax_number, ...(hasProvider && queued) };
    requireOpen(await changeEInvoice(shop, row, changes));
    if (!hasProvider) return invoice;
    await renewCreditNotes(shop, invoice);
    await hastenJob(shop, 'einvoices.send');
    return invoice;
  });
}

/** Gives the numbers of the documents that were still open. Their credit notes may now follow. */
export function endEInvoices(shop: Shop, ids: number[], state: StaffEnding): Promise<string[]> {
  return transact(shop, async (shop) => {
    const invoices = await shop
      .db('invoices')
      .whereIn('id', ids)
      .select('id', 'number', 'order_id');
    const numbers: string[] = [];
    for (const { id, number, order_id } of invoices) {
      if (!(await endOne(shop, id, state))) continue;
      numbers.push(number);
      if (state !== 'not_needed') continue;
      const notes = await creditNotesOf(shop, { order_id, number });
      for (const note of notes) await endOne(shop, note, state);
    }
    requireOpen(numbers.length > 0);
    await hastenJob(shop, 'einvoices.send');
    return numbers;
  });
}

async function endOne(shop: Shop, invoiceId: number, state: StaffEnding): Promise<boolean> {
  const row = await findEInvoice(shop, invoiceId);
  if (!row || !isOpenState(row.state)) return false;
  return changeEInvoice(shop, row, { state, settled_at: shop.clock.now() });
}
