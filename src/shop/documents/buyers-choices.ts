import { tooMany } from '../../common/refusal';
import { type OrderRow, listOrderEvents, lockOrder, recordOrderEvent } from '../orders';
import { type Shop, transact } from '../shop';

const EVENT = 'buyer_note';
const MOST_NOTES = 20;

/** Whoever has the link may write here, so the history takes few notes, and a repeat only once. */
export async function noteBuyersChoice(
  shop: Shop,
  { id }: OrderRow,
  { type, text }: { type: string; text: string },
): Promise<void> {
  await transact(shop, async (shop) => {
    await lockOrder(shop, id);
    const notes = (await listOrderEvents(shop, id)).filter((event) => event.kind === EVENT);
    const last = notes.at(-1)?.details;
    if (last?.type === type && last.text === text) return;
    if (notes.length >= MOST_NOTES) throw tooMany('orders.tooManyNotes');
    await recordOrderEvent(shop, id, EVENT, { type, text });
  });
}
