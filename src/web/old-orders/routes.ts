import { z } from 'zod';
import { OldOrdersPage } from '../../../views/old-orders/OldOrders';
import { toIsoTime } from '../../common/dates';
import { id, optionalText, parseFields } from '../../common/fields';
import type { Paged } from '../../common/lists';
import { type Minor, toMajor } from '../../common/money';
import { OLD_ORDER_PATHS } from '../../common/old-orders';
import { notFound } from '../../common/refusal';
import { type OldOrder, buyOldOrderAgain, pageAccountOldOrders } from '../../shop/old-orders';
import { shopperOf } from '../cart/shopper';
import { form } from '../core/form';
import { type Reply, json } from '../core/reply';
import { type Route, SIGNED_IN, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { accountPage } from '../customers/account-page';
import { PAGING, type Paging, pagePagingOf, pagingOf } from '../customers/paging';
import { showRepurchase } from '../customers/purchase-routes';
import type { OldOrderJson } from './answers';

const SEARCH = z.object({ q: optionalText(200) });

function searchOf(visit: Visit): string {
  return parseFields(SEARCH, visit.query).q;
}

function findOwn(visit: Visit, paging: Paging): Promise<Paged<OldOrder>> {
  const wanted = { ...paging, search: searchOf(visit) };
  return pageAccountOldOrders(visit.shop, accountOf(visit).id, wanted);
}

async function showOwn(visit: Visit): Promise<Reply> {
  const paging = pagePagingOf(visit);
  const { items: orders, total } = await findOwn(visit, paging);
  if (orders.length === 0 && paging.page > 1) throw notFound();
  const pageCount = Math.ceil(total / paging.limit);
  const props = { orders, search: searchOf(visit), page: paging.page, pageCount };
  return accountPage(visit, OldOrdersPage, props, { title: visit.t('old-orders.title') });
}

function oldOrderJson(order: OldOrder): OldOrderJson {
  const major = (amount: Minor | null): number | null => (amount === null ? null : toMajor(amount));
  return {
    id: order.id,
    number: order.code,
    created_at: toIsoTime(order.placed_at),
    status: order.status,
    currency: order.currency,
    total: major(order.total),
    items: order.lines.map(({ net_total: _net, ...line }) => ({
      ...line,
      total: major(line.total),
    })),
  };
}

export const oldOrderRoutes: Route[] = [
  get(OLD_ORDER_PATHS.own, SIGNED_IN, showOwn),
  ...form({
    access: 'account',
    schema: z.object({ id: id() }),
    act: (visit, input) => buyOldOrderAgain(visit.shop, shopperOf(visit), input.id),
    page: { path: OLD_ORDER_PATHS.again, done: showRepurchase },
  }),
  get('/api/old-orders', { ...SIGNED_IN, input: PAGING.extend(SEARCH.shape) }, async (visit) => {
    const { items, total } = await findOwn(visit, pagingOf(visit));
    return json({ items: items.map(oldOrderJson), total });
  }),
];
