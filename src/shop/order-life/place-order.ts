import { multiplyQuantities } from '../../common/quantities';
import { conflict } from '../../common/refusal';
import type { Quote } from '../cart';
import { countSales, moveStock } from '../catalog';
import { loadTerms } from '../content';
import { type Buyer, type NewOrder, type Order, freezeLines, insertOrder } from '../orders';
import { takeVoucherUse } from '../promotions';
import { freezeCommissions } from '../sellers';
import { type Shop, transact } from '../shop';
import { afterOrderPlaced } from './order-placed';

/** Turns a quote into an order, taking its stock and its voucher's use in the same transaction. */
export async function placeOrder(
  shop: Shop,
  quote: Quote,
  buyer: Buyer,
  origin: NewOrder['origin'] = {},
): Promise<Order> {
  return transact(shop, async (shop) => {
    const quoted = await freezeLines(shop, quote);
    const lines = await freezeCommissions(shop, quoted, quote.viewer.currency);
    const terms = await loadTerms(shop, quote.viewer.language);
    const orderId = await insertOrder(shop, { quote, buyer, lines, terms, origin });

    const taken = lines.flatMap((line) =>
      line.stock_use.map(({ id, quantity }) => ({
        id,
        quantity: -multiplyQuantities(quantity, line.quantity),
      })),
    );
    const short = await moveStock(shop, taken, { reason: 'order', orderId });
    if (short.length > 0) throw conflict('stock_excess', 'cart.stockExcess');
    if (quote.voucher && !(await takeVoucherUse(shop, quote.voucher.voucher.id))) {
      throw conflict('cart_changed', 'promotions.voucher.usedUp');
    }
    await countSales(
      shop,
      quote.items.map(({ offer, quantity }) => ({ id: offer.parentId ?? offer.id, quantity })),
    );

    return afterOrderPlaced(shop, orderId, quote.giftCard);
  });
}
