import { type Day, type Instant, addDays, dayOf } from '../../common/dates';
import type { Minor } from '../../common/money';
import { invalidFields } from '../../common/refusal';
import { recordRows, recordSave } from '../journal';
import type { Shop } from '../shop';

export const VOUCHER_TYPE = { amount: 1, percent: 2, shipping: 3, gift: 5 } as const;
export type VoucherType = (typeof VOUCHER_TYPE)[keyof typeof VOUCHER_TYPE];

export interface Voucher {
  id: number;
  code: string;
  type: VoucherType;
  /** Euro cents, or hundredths of a percent. */
  value: number;
  /** The least subtotal, in EUR. */
  amount_from: Minor;
  gift_id: number | null;
  /** The last day on which it works. */
  date_to: Day | null;
  max_uses: number | null;
  uses: number;
  active: boolean;
  account_id: number | null;
  /** With both lists empty it covers the whole cart. A category includes those below it. */
  category_ids: number[];
  product_ids: number[];
  note: string;
  /** Null for a personal coupon that its holder has yet to activate. */
  activated_at: Instant | null;
  /** The last day on which it can be activated. */
  expired_at: Day | null;
  /** Activation sets `date_to` this many days ahead. */
  valid_days: number | null;
  created_at: Instant;
}

export function normalizeVoucherCode(code: string): string {
  return code.trim().normalize().toUpperCase();
}

export async function findVoucher({ db }: Shop, id: number): Promise<Voucher | undefined> {
  return db('vouchers').where({ id }).first();
}

export async function findVoucherByCode({ db }: Shop, code: string): Promise<Voucher | undefined> {
  return db('vouchers')
    .where({ code: normalizeVoucherCode(code) })
    .first();
}

export type VoucherDraft = Partial<Omit<Voucher, 'uses' | 'created_at'>> &
  Pick<Voucher, 'code' | 'type'>;

/** A new voucher is active at once and open to anyone, unless the draft says otherwise. */
export async function saveVoucher(
  shop: Shop,
  { id, category_ids, product_ids, ...draft }: VoucherDraft,
): Promise<number> {
  const row = {
    ...draft,
    code: normalizeVoucherCode(draft.code),
    ...(category_ids && { category_ids: JSON.stringify(category_ids) }),
    ...(product_ids && { product_ids: JSON.stringify(product_ids) }),
  };
  const codeTaken = invalidFields({ code: 'promotions.voucher.codeTaken' });
  return recordSave(shop, 'voucher', id, async ({ db, clock }) => {
    if (id) {
      if (await db('vouchers').where({ code: row.code }).whereNot({ id }).first('id'))
        throw codeTaken;
      await db('vouchers').where({ id }).update(row);
      return id;
    }
    const now = clock.now();
    const [created] = await db('vouchers')
      .insert({ category_ids: '[]', product_ids: '[]', activated_at: now, created_at: now, ...row })
      .onConflict('code')
      .ignore()
      .returning('id');
    if (!created) throw codeTaken;
    return created.id;
  });
}

/** False when another order has taken the last use meanwhile. */
export async function takeVoucherUse({ db }: Shop, id: number): Promise<boolean> {
  const taken = await db('vouchers')
    .where({ id })
    .whereRaw('(max_uses is null or uses < max_uses)')
    .increment('uses');
  return taken > 0;
}

export async function returnVoucherUse({ db }: Shop, id: number): Promise<void> {
  await db('vouchers').where({ id }).where('uses', '>', 0).decrement('uses');
}

/** Starts its validity, once. The caller has checked that it may still be activated. */
export async function startVoucher({ db, clock }: Shop, voucher: Voucher): Promise<void> {
  const now = clock.now();
  const { id, valid_days: days } = voucher;
  await db('vouchers')
    .where({ id, activated_at: null })
    .update({ activated_at: now, date_to: days ? addDays(dayOf(now), days) : voucher.date_to });
}

export async function switchVouchersOff(shop: Shop, ids: number[]): Promise<void> {
  await recordRows(shop, 'voucher', { ids }, ({ db }) =>
    db('vouchers').whereIn('id', ids).update({ active: false }),
  );
}
