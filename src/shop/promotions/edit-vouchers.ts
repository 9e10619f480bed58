import type { Knex } from 'knex';
import { dayOf } from '../../common/dates';
import { parseId } from '../../common/fields';
import type { ListQuery, Paged } from '../../common/lists';
import type { Currency, Minor } from '../../common/money';
import { conflict, found, invalidFields } from '../../common/refusal';
import { insertRows } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { recordRows } from '../journal';
import { type Shop, transact } from '../shop';
import { type Voucher, findVoucher, normalizeVoucherCode } from './vouchers';

export type VoucherState = 'valid' | 'waiting' | 'used' | 'expired' | 'off';

export interface ListedVoucher extends Voucher {
  state: VoucherState;
  /** What its orders came to, less what was taken back. */
  turnover_eur: Minor;
  turnover_czk: Minor;
}

/** Takes today twice. */
const STATE = `case when uses >= max_uses then 'used'
  when not active then 'off'
  when date_to < ? or (activated_at is null and expired_at < ?) then 'expired'
  when activated_at is null then 'waiting' else 'valid' end`;

function turnoverIn({ db }: Shop, currency: Currency): Knex.QueryBuilder {
  return db('orders')
    .whereRaw('voucher_id = vouchers.id')
    .where({ currency })
    .whereNot({ state: 'cancelled' })
    .select(db.raw('cast(coalesce(sum(total - credited), 0) as bigint)'))
    .as(`turnover_${currency.toLowerCase()}`);
}

export function pageVouchers(shop: Shop, list: ListQuery): Promise<Paged<ListedVoucher>> {
  const { db, clock } = shop;
  const today = dayOf(clock.now());
  const { state, batch, account } = list.filters;
  const query = db('vouchers').select<ListedVoucher[]>(
    'vouchers.*',
    db.raw(`${STATE} as state`, [today, today]),
    turnoverIn(shop, 'EUR'),
    turnoverIn(shop, 'CZK'),
  );
  if (state) void query.whereRaw(`${STATE} = ?`, [today, today, state]);
  if (batch) void query.where({ note: batch });
  if (account) void query.where({ account_id: parseId(account) ?? 0 });
  return readListPage(query, list, {
    sorts: {
      code: 'code',
      uses: 'uses',
      until: "coalesce(date_to, '9999')",
      turnover: 'turnover_eur',
    },
    order: 'id desc',
    search: ['code', 'note'],
  });
}

/** A batch is the vouchers that share a note. */
export function listBatch({ db }: Shop, name: string): Promise<Voucher[]> {
  return db('vouchers').where({ note: name }).orderBy('id').select();
}

export async function switchVouchersOn(shop: Shop, ids: number[]): Promise<void> {
  await recordRows(shop, 'voucher', { ids }, ({ db }) =>
    db('vouchers').whereIn('id', ids).update({ active: true }),
  );
}

/** One that an order has used or bought can only be switched off. */
export async function deleteVoucher(shop: Shop, id: number): Promise<void> {
  await transact(shop, async (shop) => {
    const { db } = shop;
    await db('vouchers').where({ id }).forUpdate().first('id');
    found(await findVoucher(shop, id));
    const use =
      (await db('orders').where({ voucher_id: id }).first('id')) ??
      (await db('bought_coupons').where({ voucher_id: id }).first('order_id'));
    if (use) throw conflict('in_use', 'admin-promotions.vouchers.inUse');
    await db('vouchers').where({ id }).delete();
  });
}

export type BatchTerms = Omit<Partial<Voucher>, 'id' | 'code'> &
  Pick<Voucher, 'type' | 'note' | 'category_ids' | 'product_ids'>;

/** The name must be new, so a form that is sent twice makes one batch. */
export async function saveBatch(shop: Shop, terms: BatchTerms, codes: string[]): Promise<void> {
  const now = shop.clock.now();
  const row = {
    ...terms,
    category_ids: JSON.stringify(terms.category_ids),
    product_ids: JSON.stringify(terms.product_ids),
    activated_at: now,
    created_at: now,
  };
  const made = (_result: void, { db }: Shop): Promise<number[]> =>
    db('vouchers').where({ note: terms.note }).pluck('id');
  await recordRows(shop, 'voucher', { ids: [], made }, async ({ db }) => {
    if (await db('vouchers').where({ note: terms.note }).first('id')) {
      throw invalidFields({ note: 'admin-promotions.batch.nameTaken' });
    }
    const rows = codes.map((code) => ({ ...row, code: normalizeVoucherCode(code) }));
    await insertRows(db, 'vouchers', rows);
  });
}
