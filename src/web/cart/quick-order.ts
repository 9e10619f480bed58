import { z } from 'zod';
import { type QuickOrderResult, QuickOrderPage } from '../../../views/cart/QuickOrderPage';
import { type FormState, blankForm } from '../../common/forms';
import { PATHS } from '../../common/paths';
import { say } from '../../common/phrases';
import { type QuickOrder, addTypedRows } from '../../shop/cart';
import { form } from '../core/form';
import { type Reply, json, redirect, withHeaders } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { currentCartJson } from './cart-json';
import { holdCart, shopperOf } from './shopper';

const LONGEST_LIST = 30_000;

function resultOf({ t }: Visit, { outcomes }: QuickOrder): QuickOrderResult {
  return {
    added: outcomes.filter(({ taken }) => taken > 0).length,
    problems: outcomes.flatMap(({ cause, ...row }) =>
      cause ? { ...row, message: say(t, cause) } : [],
    ),
  };
}

function quickOrderPage(
  visit: Visit,
  state?: FormState,
  result?: QuickOrderResult,
): Promise<Reply> {
  const options = { title: visit.t('cart.quick.title'), noIndex: true };
  return page(visit, QuickOrderPage, { state, result }, options);
}

async function showOutcome(visit: Visit, order: QuickOrder): Promise<Reply> {
  const result = resultOf(visit, order);
  if (result.problems.length === 0) {
    const phrase = { key: 'cart.quick.added', values: { added: result.added } };
    return redirect(visit.href(PATHS.cart), { phrase });
  }
  const reply = await quickOrderPage(visit, blankForm({ rows: order.kept }), result);
  // Such a page is kept under an address of its own, so the rows outlast a look at the cart.
  return withHeaders(reply, { 'Cache-Control': 'no-store' });
}

const quickOrderForm = form({
  access: 'public',
  limit: { times: 30, seconds: 60 },
  // Not trimmed: a tab at the start is an empty cell.
  schema: z.object({ rows: z.string().max(LONGEST_LIST).default('') }),
  async act(visit, { rows }) {
    const order = await addTypedRows(visit.shop, shopperOf(visit), rows);
    await holdCart(visit, order.cartId);
    return order;
  },
  page: {
    path: PATHS.quickOrder,
    done: showOutcome,
    refused: (visit, state) => quickOrderPage(visit, state),
  },
  call: {
    path: '/api/cart/quick-order',
    done: async (visit, order) =>
      json({ ...resultOf(visit, order), kept: order.kept, cart: await currentCartJson(visit) }),
  },
});

export const quickOrderRoutes: Route[] = [
  get(PATHS.quickOrder, PUBLIC, (visit) => quickOrderPage(visit)),
  ...quickOrderForm,
];
