import { createHash } from 'node:crypto';
import type { Knex } from 'knex';
import { tally } from './columns';

/** Until now a seller heard of every sale as soon as it was ordered. */
async function noteAnnouncedSales(db: Knex): Promise<void> {
  await db.schema.alterTable('seller_sales', (table) => void tally(table, 'announced'));
  await db('seller_sales').update({ announced: db.ref('quantity') });
}

interface Unearned {
  order_id: number;
  account_id: number;
  commission: number;
}

/** The ledger's rows never change, so an unpaid order's commission goes by a reversing row. */
async function reverseUnpaidCommissions(db: Knex): Promise<void> {
  const unpaid = db('influencer_sales').whereIn(
    'order_id',
    db('orders').whereNull('paid_at').select('id'),
  );
  const sales = await unpaid.clone().whereNot({ commission: 0 }).select<Unearned[]>();
  for (const { order_id, account_id, commission } of sales) {
    const cause = { account_id, order_id, source: `voucher:${order_id}` };
    await db('earning_entries').insert({ ...cause, amount: -commission, created_at: Date.now() });
    await db('earning_balances').where({ account_id }).decrement('earned', commission);
  }
  await unpaid.update({ turnover: 0, commission: 0 });
}

interface Phone {
  account_id: number;
  value: { raw: string };
  is_main: boolean;
}

/** The list's main number becomes the profile's. A number that only the profile had joins the list. */
async function unitePhones(db: Knex): Promise<void> {
  const accounts = await db('accounts')
    .where({ has_first_contacts: true, erased_at: null })
    .select<{ id: number; phone: string }[]>('id', 'phone');
  const lists = new Map<number, Phone[]>();
  for (const row of await db('account_contacts').where({ kind: 'phone' }).select<Phone[]>()) {
    lists.set(row.account_id, [...(lists.get(row.account_id) ?? []), row]);
  }
  for (const { id, phone } of accounts) {
    const list = lists.get(id) ?? [];
    const main = list.find((row) => row.is_main)?.value.raw;
    if (phone && !list.some((row) => row.value.raw === phone)) {
      await db('account_contacts').insert({
        account_id: id,
        kind: 'phone',
        value: JSON.stringify({ raw: phone }),
        fingerprint: createHash('sha256').update(phone).digest('hex'),
        is_main: !main,
      });
    }
    if (main && main !== phone) await db('accounts').where({ id }).update({ phone: main });
  }
}

/** For each kind of event, the records that were written with it, one for one. */
const RECORDS_OF_EVENTS: Record<string, (db: Knex) => Knex.QueryBuilder> = {
  payment: (db) => db('payments').where({ kind: 'receipt' }).select('amount', 'currency', 'source'),
  refunded: (db) => db('payments').where({ kind: 'refund' }).select('amount', 'source'),
  refund_due: (db) => db('refunds').select('id as refundId', 'amount', 'reason'),
  credited: (db) => db('order_credits').select('amount', 'reason'),
  invoice: (db) => db('invoices').where({ kind: 'invoice' }).select('number'),
  credit_note: (db) => db('invoices').where({ kind: 'credit_note' }).select('number'),
};

/** Erasing an account emptied the history of its orders, amounts included. */
async function restoreErasedAmounts(db: Knex): Promise<void> {
  const emptied = await db('order_events')
    .whereIn('kind', Object.keys(RECORDS_OF_EVENTS))
    .whereRaw("cast(details as text) = '{}'")
    .distinct()
    .select<{ order_id: number; kind: string }[]>('order_id', 'kind');
  for (const { order_id, kind } of emptied) {
    const ids = await db('order_events')
      .where({ order_id, kind })
      .orderBy('id')
      .pluck<number[]>('id');
    const query = RECORDS_OF_EVENTS[kind]?.(db).where({ order_id }).orderBy('id');
    const records = (await query) as object[];
    if (records.length !== ids.length) continue;
    for (const [index, id] of ids.entries()) {
      await db('order_events')
        .where({ id })
        .update({ details: JSON.stringify(records[index]) });
    }
  }
}

export async function up(db: Knex): Promise<void> {
  await noteAnnouncedSales(db);
  await reverseUnpaidCommissions(db);
  await unitePhones(db);
  await restoreErasedAmounts(db);
}
