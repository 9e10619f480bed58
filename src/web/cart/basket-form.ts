/** Step 1 is one form, so that without scripts each of its buttons keeps all that was typed. */
import { z } from 'zod';
import { MINUTE } from '../../common/dates';
import { checkbox, id, optional, optionalText, parseFields } from '../../common/fields';
import { PATHS } from '../../common/paths';
import { Refusal, invalidFields, tooMany } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import {
  type Cart,
  applyCode,
  applyVoucher,
  chooseGift,
  chooseService,
  dropGiftCard,
  findCart,
  setCartQuantity,
  setNamedQuantity,
  undoRemoval,
} from '../../shop/cart';
import { lineKey } from '../../shop/options';
import { form } from '../core/form';
import { networkOf } from '../core/rate-limits';
import { redirect } from '../core/reply';
import type { Visit } from '../core/visit';
import { VOUCHER_TRIES } from '../loyalty/coupons';
import { basketPage, lineName, lineQuantity } from './basket';
import { holdCart, shopperOf } from './shopper';

/** Counted apart from the form's posts, most of which try no code. */
const CODE_TRIES: Allowance = { name: 'basket code', times: VOUCHER_TRIES.times, per: MINUTE };

/** Beside the code, each field is a button. */
const schema = z.object({
  code: optionalText(100),
  apply: checkbox(),
  drop_voucher: checkbox(),
  drop_gift_card: checkbox(),
  remove: optional(lineName()),
  undo: checkbox(),
  gift: optional(id()),
  drop_gift: checkbox(),
  service: optional(id()),
  drop_service: optional(id()),
  proceed: checkbox(),
});

type BasketInput = z.infer<typeof schema>;

/** Shows a refused quantity at the line that it was typed into. */
function blameField(name: string): (error: unknown) => never {
  return (error) => {
    const fault = error instanceof Refusal && error.fields.quantity;
    throw fault ? invalidFields({ [name]: fault }) : error;
  };
}

/** Only lines that are still in the cart, since another tab may have removed some. */
async function saveQuantities(visit: Visit, cart: Cart, { remove }: BasketInput): Promise<void> {
  const lines = cart.items.filter((line) => lineKey(line) !== remove);
  const fields = lines.map(
    (line) => [`quantity_${lineKey(line)}`, lineQuantity().optional()] as const,
  );
  const typed = parseFields(z.object(Object.fromEntries(fields)), visit.body);
  for (const line of lines) {
    const name = `quantity_${lineKey(line)}`;
    const quantity = typed[name] ?? line.quantity;
    if (quantity === line.quantity) continue;
    await setCartQuantity(visit.shop, shopperOf(visit), { ...line, quantity }).catch(
      blameField(name),
    );
  }
}

async function pressButton(visit: Visit, input: BasketInput): Promise<void> {
  const { shop } = visit;
  const shopper = shopperOf(visit);
  if (input.remove) await setNamedQuantity(shop, shopper, { line: input.remove, quantity: 0 });
  if (input.undo) await undoRemoval(shop, shopper);
  if (input.gift || input.drop_gift) await chooseGift(shop, shopper, input.gift);
  if (input.service) await chooseService(shop, shopper, input.service);
  if (input.drop_service) await chooseService(shop, shopper, input.drop_service, true);
  if (input.drop_voucher) await applyVoucher(shop, shopper, '');
  if (input.drop_gift_card) await dropGiftCard(shop, shopper);
}

async function tryCode(visit: Visit, code: string): Promise<void> {
  if (code === '') throw invalidFields({ code: 'cart.voucher.empty' });
  const network = networkOf(visit.request);
  if (!(await spendAllowance(visit.shop, CODE_TRIES, network))) throw tooMany();
  const { fault } = await applyCode(visit.shop, shopperOf(visit), code, network);
  if (fault) throw invalidFields({ code: fault });
}

function nextAddress({ proceed, apply, drop_voucher, drop_gift_card }: BasketInput): string {
  if (proceed) return PATHS.cartShipping;
  return apply || drop_voucher || drop_gift_card ? `${PATHS.cart}#voucher` : PATHS.cart;
}

export const basketForm = form({
  access: 'public',
  // Each button names the state that it wants, and a wrong code must not undo the quantities.
  runs: 'every-time',
  schema,
  async act(visit, input) {
    const cart = await findCart(visit.shop, shopperOf(visit));
    if (!cart) return;
    await holdCart(visit, cart.id);
    await saveQuantities(visit, cart, input);
    await pressButton(visit, input);
    if (input.code !== '' || input.apply) await tryCode(visit, input.code);
  },
  page: {
    path: PATHS.cart,
    done: (visit, _result, input) => redirect(visit.href(nextAddress(input))),
    refused: basketPage,
  },
});
