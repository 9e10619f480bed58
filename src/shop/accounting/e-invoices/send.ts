import { setImmediate } from 'node:timers/promises';
import { MINUTE, dayOf, startOfDay, toIsoTime } from '../../../common/dates';
import { isOpenState } from '../../../common/e-invoices';
import { found } from '../../../common/refusal';
import { peppolRouteOf, writeUbl } from '../../../formats/accounting';
import { defineJob } from '../../../platform/jobs';
import { ServiceFailure } from '../../../providers/http';
import type { SapiDocument, SapiOutcome, SapiProvider } from '../../../providers/sapi';
import { findTaxNumber } from '../../companies';
import {
  type EInvoice,
  type Invoice,
  changeEInvoice,
  findCorrectedEInvoice,
  findEInvoice,
  noteEInvoiceSent,
} from '../../invoices';
import type { Shop } from '../../shop';
import { describeForPeppol } from '../document-file';
import { openProvider } from './provider';

/** Nothing while the DIČ of either party is unknown. */
async function compose(
  shop: Shop,
  row: EInvoice,
  invoice: Invoice,
): Promise<(SapiDocument & { taxNumber: string }) | undefined> {
  const order = found(await shop.db('orders').where({ id: invoice.order_id }).first());
  const document = await describeForPeppol(shop, invoice, order, row);
  const { seller, buyer } = document;
  buyer.taxNumber ||= (await findTaxNumber(shop, buyer.companyNumber)) ?? '';
  if (!buyer.taxNumber || !seller.taxNumber) return undefined;
  const creationDateTime = toIsoTime(shop.clock.now());
  return {
    key: row.idempotency_key,
    metadata: { ...peppolRouteOf(document), creationDateTime },
    xml: writeUbl(document),
    taxNumber: buyer.taxNumber,
  };
}

/** Stores the request and counts the try before it is made, since a crash may lose its answer. */
async function beginTry(
  shop: Shop,
  row: EInvoice,
  invoice: Invoice,
): Promise<{ begun: EInvoice; document: SapiDocument } | undefined> {
  const { idempotency_key: key, tax_number: taxNumber, metadata, xml } = row;
  const document =
    metadata && xml ? { key, metadata, xml, taxNumber } : await compose(shop, row, invoice);
  if (!document) {
    await changeEInvoice(shop, row, { state: 'no_tax_number', fault: '' });
    return undefined;
  }
  const changes = {
    metadata: document.metadata,
    xml: document.xml,
    tax_number: document.taxNumber,
    tries: row.tries + 1,
  };
  const isOurs = await changeEInvoice(shop, row, changes);
  return isOurs ? { begun: { ...row, ...changes }, document } : undefined;
}

async function noteOutcome(shop: Shop, row: EInvoice, outcome: SapiOutcome): Promise<void> {
  if (outcome.kind === 'accepted') return noteEInvoiceSent(shop, row.invoice_id, outcome.id);
  // A refusal speaks only of its own try: an earlier one, whose answer was lost, may have arrived.
  const isCertain = outcome.kind === 'refused' && row.tries === 1;
  await changeEInvoice(shop, row, {
    state: isCertain ? 'refused' : 'unsure',
    fault: outcome.fault,
  });
}

async function sendOne(shop: Shop, provider: SapiProvider, invoiceId: number): Promise<void> {
  let row = await findEInvoice(shop, invoiceId);
  if (row?.state !== 'waiting') return;
  const invoice = found(await shop.db('invoices').where({ id: invoiceId }).first());
  const corrected = await findCorrectedEInvoice(shop, invoice);
  if (corrected && isOpenState(corrected.state)) return;
  // Even one with no try may have been sent, by the shop from whose backup this one was restored.
  if (shop.clock.now() - row.queued_at > provider.remembersFor) {
    await changeEInvoice(shop, row, { state: 'unsure' });
    return;
  }
  try {
    await provider.signIn();
    const attempt = await beginTry(shop, row, invoice);
    if (!attempt) return;
    row = attempt.begun;
    await noteOutcome(shop, row, await provider.send(attempt.document));
  } catch (error) {
    if (error instanceof ServiceFailure) await changeEInvoice(shop, row, { fault: error.message });
    throw error;
  }
}

/** Those of earlier days wait for staff, who may have delivered them in another way. */
async function followSettings(shop: Shop, hasProvider: boolean): Promise<void> {
  const rows = shop.db('e_invoices');
  if (hasProvider) {
    const today = startOfDay(dayOf(shop.clock.now()));
    const fresh = rows.where({ state: 'no_provider' }).where('queued_at', '>=', today);
    for (const row of await fresh.select()) await changeEInvoice(shop, row, { state: 'waiting' });
    return;
  }
  for (const row of await rows.where({ state: 'waiting' }).select()) {
    await changeEInvoice(shop, row, { state: row.tries > 0 ? 'unsure' : 'no_provider' });
  }
}

async function nextWaiting({ db }: Shop, after: number): Promise<number | undefined> {
  const waiting = db('e_invoices').where({ state: 'waiting' }).where('invoice_id', '>', after);
  return (await waiting.orderBy('invoice_id').limit(1).pluck('invoice_id'))[0];
}

/** In the order of issue. One that fails holds up no other, and the job's pause repeats it. */
async function sendEInvoices(shop: Shop): Promise<void> {
  const provider = openProvider(shop.settings);
  await followSettings(shop, provider !== undefined);
  if (!provider) return;
  // One sign-in for the whole round: wrong keys, tried for each document, would lock the account.
  let session: Promise<unknown> | undefined;
  const round = { ...provider, signIn: () => (session ??= provider.signIn()) };
  let failure: Error | undefined;
  for (let id = await nextWaiting(shop, 0); id; id = await nextWaiting(shop, id)) {
    await sendOne(shop, round, id).catch((error: Error) => (failure = error));
    await setImmediate();
  }
  if (failure) throw failure;
}

export const eInvoicesSendJob = defineJob('einvoices.send', sendEInvoices, {
  every: 2 * MINUTE,
  outward: true,
});
