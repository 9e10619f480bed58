import { dayOf } from '../../common/dates';
import { missingLegalDetails } from '../companies';
import { type Order, noteDueDay, recordOrderEvent } from '../orders';
import type { RefundedLine } from '../pricing';
import type { Shop } from '../shop';
import { announce } from '../webhooks';
import {
  type UnnumberedInvoice,
  composeCreditNote,
  composeInvoice,
  draftInvoice,
  withSeller,
} from './compose';
import { findExchangeRate } from './exchange-rates';
import { listInvoices } from './find-invoices';
import { insertNumbered } from './numbering';
import type { CreditReason } from './types';
import { type Draft, type DraftRow, rateDayOf, tellOwnerOfWait } from './waiting';

/** Undefined while the seller's details or the exchange rate are missing. */
async function compose(shop: Shop, row: DraftRow): Promise<UnnumberedInvoice | undefined> {
  const draft = row.content;
  if (draft.kind === 'credit_note') {
    const documents = await listInvoices(shop, [row.order_id]);
    const [invoice, ...notes] = documents.filter(({ revision }) => revision === draft.revision);
    if (!invoice) throw new Error(`Order ${row.order_id} has no invoice to correct`);
    return composeCreditNote(draft, invoice, notes);
  }
  if (missingLegalDetails(shop.settings).length > 0) return undefined;
  const invoice = withSeller(shop.settings, draft);
  const rateDay = rateDayOf(invoice);
  const today = dayOf(shop.clock.now());
  if (!rateDay) return composeInvoice(invoice, { exchange_rate: null, exchange_day: null }, today);
  const rate = await findExchangeRate(shop, rateDay);
  if (!rate) return undefined;
  const exchange = { exchange_rate: rate.czk_per_eur, exchange_day: rate.published_on };
  return composeInvoice(invoice, exchange, today);
}

/** Issues the waiting documents of a locked order in turn, as far as it can, and gives their numbers. */
export async function issueDrafts(shop: Shop, orderId: number): Promise<string[]> {
  const rows = await shop.db('invoice_drafts').where({ order_id: orderId }).orderBy('id').select();
  const numbers: string[] = [];
  for (const row of rows) {
    const document = await compose(shop, row);
    if (!document) break;
    const number = await insertNumbered(shop, document);
    await shop.db('invoice_drafts').where({ id: row.id }).delete();
    if (document.kind === 'invoice') await noteDueDay(shop, orderId, document.due_on);
    await recordOrderEvent(shop, orderId, document.kind, { number, amount: document.total });
    await announce(shop, { type: 'invoice.issued', key: number });
    numbers.push(number);
  }
  return numbers;
}

async function issue(shop: Shop, orderId: number, draft: Draft): Promise<void> {
  await shop.db('invoice_drafts').insert({ order_id: orderId, content: JSON.stringify(draft) });
  await issueDrafts(shop, orderId);
}

/** For a locked order. Without the seller's details or its exchange rate it waits, and nothing fails. */
export async function issueInvoice(
  shop: Shop,
  order: Order,
  taxPoint = dayOf(shop.clock.now()),
): Promise<void> {
  const draft = draftInvoice(shop.settings, order, taxPoint);
  await issue(shop, order.id, { ...draft, dueDays: order.due_days ?? undefined });
  await tellOwnerOfWait(shop);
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
