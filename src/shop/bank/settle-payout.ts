import { setImmediate as yieldTurn } from 'node:timers/promises';
import { conflict, invalid, invalidFields } from '../../common/refusal';
import type { PayoutRow } from '../../formats/statements';
import { lockWaitingLine, updateLine } from './lines';
import { planPayout } from './payouts';
import { lockOrder } from '../orders';
import { type Shop, transact } from '../shop';
import { bookShare } from './pairing';

export interface Payout {
  rows: PayoutRow[];
  /** The carrier has kept its fees, for one. */
  acceptsDifference: boolean;
  staffId?: number;
}

/** An order at a time, so that shoppers get their turn. Interrupted, it can be done again. */
export async function settlePayout(shop: Shop, lineId: number, payout: Payout): Promise<void> {
  const line = await transact(shop, (shop) => lockWaitingLine(shop, lineId));
  if (line.amount < 0) throw conflict('wrong_state', 'admin-bank.refusal.reversal');
  const { items, total } = await planPayout(shop, line, payout.rows);
  if (total === 0) throw invalid('invalid', 'admin-bank.refusal.noParcels');
  if (total !== line.amount && !payout.acceptsDifference) {
    throw invalidFields({ difference: 'admin-bank.refusal.difference' });
  }
  for (const { order, amount, fault } of items) {
    if (!order || fault) continue;
    await transact(shop, async (shop) => {
      await lockWaitingLine(shop, lineId);
      const { paid } = await lockOrder(shop, order.id);
      // A form that was sent twice has paid it meanwhile.
      if (paid !== order.paid) throw conflict('wrong_state', 'admin-bank.refusal.changed');
      const { staffId } = payout;
      await bookShare(shop, line, { orderId: order.id, amount, source: 'cod', staffId });
    });
    await yieldTurn();
  }
  await updateLine(shop, lineId, { state: 'payout', order_id: null });
}
