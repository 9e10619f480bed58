import { isGiftCardLine } from '../../common/gift-cards';
import { type Minor, scale, sum } from '../../common/money';
import { type Order, listRefundedLines } from '../orders';
import { lineWorth, toEuros } from '../pricing';
import type { Shop } from '../shop';
import { hasEarned, owedFrom, settleEarning } from './ledger';

const WHOLE_RATE = 10_000;

export interface SaleTerms {
  account_id: number;
  rate: number;
  czk_rate: number;
}

/** The first call, when the order is placed, freezes them. A later assignment never reaches back. */
async function freezeTerms({ db, settings }: Shop, order: Order): Promise<SaleTerms | undefined> {
  const { id: order_id, voucher_id } = order;
  const frozen = await db('influencer_sales').where({ order_id }).first();
  if (frozen || voucher_id === null) return frozen;
  const assigned = await db('influencer_vouchers')
    .where({ voucher_id })
    .where('assigned_at', '<=', order.created_at)
    .first('account_id', 'rate');
  if (!assigned) return undefined;
  const terms = { ...assigned, czk_rate: settings['prices.czk_rate'] };
  await db('influencer_sales').insert({ ...terms, order_id, voucher_id });
  return terms;
}

/** The goods after the discount and refunds, in the order's currency. */
async function worthOfKeptGoods(shop: Shop, order: Order): Promise<Minor> {
  const goods = order.lines.filter((line) => line.kind === 'goods' && !isGiftCardLine(line));
  const ids = new Set(goods.map((line) => line.id));
  const refunded = (await listRefundedLines(shop, order.id)).filter((line) =>
    ids.has(line.line_id),
  );
  return sum(goods.map(lineWorth)) - sum(refunded.map((line) => line.amount));
}

/** Brings the commission for a locked order into line with it. Safe to repeat. */
export async function settleInfluencerSale(shop: Shop, order: Order): Promise<void> {
  const terms = order.voucher_id === null ? undefined : await freezeTerms(shop, order);
  if (!terms) return;
  const settings = { ...shop.settings, 'prices.czk_rate': terms.czk_rate };
  const worth = hasEarned(order) ? await worthOfKeptGoods(shop, order) : 0;
  const turnover = toEuros(settings, worth, order.currency);
  const commission = scale(turnover, terms.rate, WHOLE_RATE);
  await shop
    .db('influencer_sales')
    .where({ order_id: order.id })
    .update({ turnover, commission, is_cancelled: order.state === 'cancelled' });
  await settleEarning(shop, {
    accountId: terms.account_id,
    source: `voucher:${order.id}`,
    orderId: order.id,
    amount: commission,
    availableAt: owedFrom(order),
  });
}
