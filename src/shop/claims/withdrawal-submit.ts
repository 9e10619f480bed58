import { DAY, addDays, dayOf } from '../../common/dates';
import type { Language } from '../../common/markets';
import { unitFault } from '../../common/measure-phrases';
import { formatQuantity } from '../../common/measures';
import { namesWithoutWithdrawal } from '../../common/options';
import { conflict, invalid, invalidFields, tooMany } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import type { Declaration } from './describe';
import type { Pieces, Withdrawal } from './types';
import { insertCase, listCases } from './register';
import { isPastWithdrawalPeriod, listWithdrawablePieces } from './goods';
import { mailWithdrawalReceipt } from './letters';
import { type Order, lockOrder } from '../orders';
import { type Shop, transact } from '../shop';

/** Consumer protection act 108/2024 § 22(1); Czech civil code § 1832. */
const REFUND_DAYS = 14;
const WITHDRAWALS: Allowance = { name: 'withdrawals', times: 5, per: DAY };
/** Any address can be typed, so it is counted across all orders. */
const TO_STRANGERS: Allowance = { name: 'withdrawal mail', times: 5, per: DAY };

export interface WithdrawalRequest extends Omit<Declaration, 'items'> {
  /** Made with the form, so that a form sent twice withdraws once. */
  key: string;
  language: Language;
  /** Pieces by line id. */
  quantities: Record<number, number>;
}

export async function chooseWithdrawnPieces(
  shop: Shop,
  order: Order,
  quantities: WithdrawalRequest['quantities'],
): Promise<Pieces[]> {
  const left = await listWithdrawablePieces(shop, order);
  const chosen = Object.entries(quantities).map(([id, quantity]) => {
    const names = namesWithoutWithdrawal(order.lines.filter((each) => each.id === Number(id)));
    if (names) throw invalid('no_withdrawal', { key: 'options.excluded', values: { names } });
    const line = left.find((each) => each.id === Number(id));
    if (!line) throw conflict('order_changed', 'claims.withdrawal.changed');
    const tooBig = {
      key: 'fields.tooBig',
      values: { limit: formatQuantity(line, order.language) },
    };
    const fault = quantity > line.quantity ? tooBig : unitFault(quantity, line.sold_by);
    if (fault) throw invalidFields({ [`quantity_${id}`]: fault });
    return { ...line, quantity };
  });
  if (chosen.length === 0) throw invalid('nothing_chosen', 'claims.withdrawal.nothingChosen');
  return chosen;
}

/** Records the buyer's declaration, a late one too. Goods and money wait for staff. */
export async function submitWithdrawal(
  shop: Shop,
  orderId: number,
  { quantities, ...request }: WithdrawalRequest,
): Promise<Withdrawal> {
  return transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    const earlier = await listCases(shop, 'withdrawals', [orderId]);
    const same = earlier.find((each) => each.key === request.key);
    if (same) return same;
    const items = await chooseWithdrawnPieces(shop, order, quantities);
    if (!(await spendAllowance(shop, WITHDRAWALS, String(orderId))))
      throw tooMany('claims.tooMany');
    if (request.email !== order.email && !(await spendAllowance(shop, TO_STRANGERS, request.email)))
      throw invalidFields({ email: 'claims.withdrawal.useOrderEmail' });
    const now = shop.clock.now();
    const withdrawal = await insertCase(shop, 'withdrawals', {
      ...request,
      order_id: orderId,
      items,
      is_late: isPastWithdrawalPeriod(shop, order),
      created_at: now,
      deadline: addDays(dayOf(now), REFUND_DAYS),
    });
    await mailWithdrawalReceipt(shop, order, withdrawal);
    return withdrawal;
  });
}
