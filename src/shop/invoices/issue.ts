import { type Day, addDays, dayOf } from '../../common/dates';
import { unique } from '../../common/lists';
import { type Order, recordOrderEvent } from '../orders';
import type { RefundedLine } from '../pricing';
import type { Shop } from '../shop';
import {
  type CreditDraft,
  type InvoiceDraft,
  type UnnumberedInvoice,
  composeCreditNote,
  composeInvoice,
  draftInvoice,
  needsExchangeRate,
} from './compose';
import { findExchangeRate } from './exchange-rates';
import { listInvoices } from './find-invoices';
import { insertNumbered } from './numbering';
import type { CreditReason } from './types';

type Draft = InvoiceDraft | CreditDraft;

interface DraftRow {
  id: number;
  order_id: number;
  content: Draft;
}

function rateDayOf(draft: InvoiceDraft): Day {
  return addDays(draft.supplied_on, -1);
}

/** Undefined while the exchange rate is missing. */
async function compose(shop: Shop, row: DraftRow): Promise<UnnumberedInvoice | undefined> {
  const draft = row.content;
  if (draft.kind === 'credit_note') {
    const documents = await listInvoices(shop, [row.order_id]);
    const [invoice, ...notes] = documents.filter(({ revision }) => revision === draft.revision);
    if (!invoice) throw new Error(`Order ${row.order_id} has no invoice to correct`);
    return composeCreditNote(draft, invoice, notes);
  }
  if (!needsExchangeRate(draft)) {
    return composeInvoice(draft, { exchange_rate: null, exchange_day: null });
  }
  const rate = await findExchangeRate(shop, rateDayOf(draft));
  if (!rate) return undefined;
  return composeInvoice(draft, {
    exchange_rate: rate.czk_per_eur,
    exchange_day: rate.published_on,
  });
}

/** Issues the waiting documents of a locked order in turn, as far as their rates are known. */
export async function issueDrafts(shop: Shop, orderId: number): Promise<void> {
  const rows = await shop
    .db('invoice_drafts')
    .where({ order_id: orderId })
    .orderBy('id')
    .select<DraftRow[]>();
  for (const row of rows) {
    const document = await compose(shop, row);
    if (!document) return;
    const number = await insertNumbered(shop, document);
    await shop.db('invoice_drafts').where({ id: row.id }).delete();
    await recordOrderEvent(shop, orderId, document.kind, { number, amount: document.total });
  }
}

async function issue(shop: Shop, orderId: number, draft: Draft): Promise<void> {
  await shop.db('invoice_drafts').insert({ order_id: orderId, content: JSON.stringify(draft) });
  await issueDrafts(shop, orderId);
}

/** For a locked order. Without its exchange rate the invoice waits, and nothing fails. */
export async function issueInvoice(
  shop: Shop,
  order: Order,
  taxPoint = dayOf(shop.clock.now()),
): Promise<void> {
  await issue(shop, order.id, draftInvoice(shop.settings, order, taxPoint));
}

/** Corrects the invoice of a locked order's present revision. */
export async function issueCreditNote(
  shop: Shop,
  { id, revision }: Order,
  lines: RefundedLine[],
  reason: CreditReason,
): Promise<void> {
  const supplied_on = dayOf(shop.clock.now());
  await issue(shop, id, { kind: 'credit_note', revision, reason, supplied_on, lines });
}

/** The orders whose documents wait, and the days whose exchange rates they wait for. */
export async function listWaitingDocuments(
  shop: Shop,
): Promise<{ orderIds: number[]; rateDays: Day[] }> {
  const rows = await shop.db('invoice_drafts').orderBy('id').select<DraftRow[]>();
  const days = rows.flatMap(({ content }) =>
    content.kind === 'invoice' ? rateDayOf(content) : [],
  );
  return { orderIds: unique(rows.map((row) => row.order_id)), rateDays: unique(days) };
}
