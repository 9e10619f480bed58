import type { FormState, FormValues } from '../../../common/forms';
import { conflict } from '../../../common/refusal';
import { sha256 } from '../../../platform/tokens';
import type { Order } from '../../../shop/orders';
import { type Shop, transact } from '../../../shop/shop';
import { isFormRefusal } from '../../core/form';
import { refusedForm } from '../../core/refusals';
import type { Visit } from '../../core/visit';

/** Works out a preview. If it is refused, the form keeps its values and says why. */
export async function tryPreview<Result>(
  visit: Visit,
  state: FormState,
  work: () => Promise<Result>,
): Promise<{ state: FormState; result?: Result }> {
  try {
    return { state, result: await work() };
  } catch (error) {
    if (!isFormRefusal(error)) throw error;
    return { state: { ...refusedForm(visit, error), values: state.values } };
  }
}

/** Changes with the money that a preview shows. A payout meanwhile does not change it. */
export function balanceMark({ total, credited, paid, refunded, refund_due }: Order): string {
  return sha256(JSON.stringify([total, credited, paid, refunded + refund_due])).slice(0, 16);
}

/** Keeps a change only if it ends in the balance that was previewed. */
export function confirmSeen(
  shop: Shop,
  { seen }: FormValues,
  flow: (shop: Shop) => Promise<Order>,
): Promise<Order> {
  return transact(shop, async (shop) => {
    const order = await flow(shop);
    if (balanceMark(order) !== seen) throw conflict('changed', 'admin-orders.preview.changed');
    return order;
  });
}
