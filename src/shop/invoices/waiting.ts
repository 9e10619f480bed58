import { DAY, type Day, addDays } from '../../common/dates';
import { groupBy, isPresent, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { translator } from '../../platform/translations';
import { missingLegalDetails, nameDetails } from '../companies';
import { letterToOwner, queueLetter } from '../mail';
import type { SettingKey } from '../settings';
import type { Shop } from '../shop';
import { type CreditDraft, type InvoiceDraft, needsExchangeRate, withSeller } from './compose';

export type Draft = InvoiceDraft | CreditDraft;

export interface DraftRow {
  id: number;
  order_id: number;
  content: Draft;
}

export interface WaitingDocuments {
  /** In the order in which their documents fell due. */
  orderIds: number[];
  /** Those of them whose next document lacks nothing any more. */
  readyOrderIds: number[];
  /** The days whose exchange rates are missing. */
  rateDays: Day[];
  /** The seller's details that are missing. */
  details: SettingKey[];
  oldestTaxPoint: Day | undefined;
}

const ONCE_A_DAY: Allowance = { name: 'invoices wait', times: 1, per: DAY };

/** Undefined for a document that needs no exchange rate of its own. */
export function rateDayOf(draft: Draft): Day | undefined {
  const needsRate = draft.kind === 'invoice' && needsExchangeRate(draft);
  return needsRate ? addDays(draft.supplied_on, -1) : undefined;
}

export async function listWaitingDocuments({ db, settings }: Shop): Promise<WaitingDocuments> {
  const rows = await db('invoice_drafts').orderBy('id').select();
  const dayOfRow = ({ content }: DraftRow): Day | undefined =>
    rateDayOf(content.kind === 'invoice' ? withSeller(settings, content) : content);
  const days = unique(rows.map(dayOfRow).filter(isPresent));
  const known = await db('exchange_rates').whereIn('day', days).pluck('day');
  const rateDays = days.filter((day) => !known.includes(day));
  const details = rows.length > 0 ? missingLegalDetails(settings) : [];
  const firstRows = [...groupBy(rows, (row) => row.order_id).values()].flatMap(
    (own) => own[0] ?? [],
  );
  const ready = firstRows.filter((row) => !rateDays.includes(dayOfRow(row) ?? ''));
  return {
    orderIds: firstRows.map((row) => row.order_id),
    readyOrderIds: details.length > 0 ? [] : ready.map((row) => row.order_id),
    rateDays,
    details,
    oldestTaxPoint: rows.map((row) => row.content.supplied_on).sort()[0],
  };
}

export async function hasWaitingDocuments({ db }: Shop, orderId?: number): Promise<boolean> {
  const drafts = db('invoice_drafts').where(orderId === undefined ? {} : { order_id: orderId });
  return Boolean(await drafts.first('id'));
}

/** For an invoice that has just fallen due. An exchange rate comes by itself; these details do not. */
export async function tellOwnerOfWait(shop: Shop): Promise<void> {
  const missing = missingLegalDetails(shop.settings);
  if (missing.length === 0 || !(await spendAllowance(shop, ONCE_A_DAY, 'owner'))) return;
  const t = translator(DEFAULT_LANGUAGE);
  const text = t('admin-accounting.details.text', { missing: nameDetails(t, missing) });
  const letter = letterToOwner(shop, {
    subject: t('admin-accounting.details.title'),
    blocks: [{ kind: 'paragraph', text }],
    button: { text: t('admin-accounting.details.complete'), path: '/admin/settings/company' },
  });
  await queueLetter(shop, letter);
}
