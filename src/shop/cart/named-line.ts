import { invalid, notFound } from '../../common/refusal';
import type { WantedLine } from '../options';
import { type Shop, transact } from '../shop';
import { ensureCart, findItem } from './carts';
import { type ItemChange, setCartQuantity } from './change-items';
import type { Cart, Shopper } from './types';

/** A call names a line by its key, or by its product where that leaves no doubt. */
export interface NamedLine {
  line?: string;
  id?: number;
  quantity: number;
}

type Identity = Pick<WantedLine, 'id' | 'options'>;

function byProduct(cart: Cart, id: number): Identity {
  const lines = cart.items.filter((item) => item.id === id);
  const meant = lines.length === 1 ? lines[0] : lines.find((item) => !item.options);
  if (!meant && lines.length > 1) throw invalid('line_required', 'options.errors.whichLine');
  return meant ?? { id };
}

function byKey(cart: Cart, key: string): Identity | undefined {
  return /^\d+$/.test(key) ? { id: Number(key) } : findItem(cart, key);
}

export function setNamedQuantity(
  shop: Shop,
  shopper: Shopper,
  { line, id = 0, quantity }: NamedLine,
): Promise<ItemChange> {
  return transact(shop, async (shop) => {
    const cart = await ensureCart(shop, shopper);
    const meant = line ? byKey(cart, line) : byProduct(cart, id);
    if (meant) return setCartQuantity(shop, shopper, { ...meant, quantity });
    if (quantity > 0) throw notFound('options.errors.lineGone');
    return { cartId: cart.id };
  });
}
