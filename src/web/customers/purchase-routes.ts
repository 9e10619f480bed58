import { z } from 'zod';
import { PurchasesPage } from '../../../views/customers/PurchasesPage';
import { ACCOUNT_PATHS } from '../../common/account';
import { integer } from '../../common/fields';
import { PATHS } from '../../common/paths';
import { notFound } from '../../common/refusal';
import { pageAccountOldOrders } from '../../shop/old-orders';
import { type Repurchase, buyAgain, listAccountOrders } from '../../shop/orders';
import { hasPublishedGuides, listUnlockedAttachments, listUnlockedGuides } from '../../shop/guides';
import { holdCart, shopperOf } from '../cart/shopper';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { type Route, SIGNED_IN, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { attachmentJson } from '../guides/guide-json';
import { purchasesJson } from '../orders/purchase-json';
import { accountPage } from './account-page';
import { PAGING, pagePagingOf, pagingOf } from './paging';
import { loadPurchaseRows } from './purchase-rows';

const PURCHASES_IN_A_CALL = 50;
const LATEST_OLD_ORDERS = { search: '', page: 1, offset: 0, limit: 3 };
const LARGEST_ORDER_NUMBER = 9_999_999_999;

async function purchasesPage(visit: Visit): Promise<Reply> {
  const { shop, language, query } = visit;
  const { id } = accountOf(visit);
  const paging = pagePagingOf(visit);
  const { items, total } = await loadPurchaseRows(visit, paging);
  if (items.length === 0 && paging.page > 1) throw notFound();
  const props = {
    tab: query.tab,
    purchases: items,
    page: paging.page,
    pageCount: Math.ceil(total / paging.limit),
    oldOrders: await pageAccountOldOrders(shop, id, LATEST_OLD_ORDERS),
    guides: await listUnlockedGuides(shop, language, id),
    hasGuides: await hasPublishedGuides(shop, language),
    attachments: await listUnlockedAttachments(shop, id),
  };
  return accountPage(visit, PurchasesPage, props, {
    title: visit.t('layout.account.purchases'),
    isPaged: true,
  });
}

export async function showRepurchase(
  visit: Visit,
  { cartId, missing, warning }: Repurchase,
): Promise<Reply> {
  await holdCart(visit, cartId);
  const caveat = missing > 0 ? 'customers.purchases.someLeft' : warning;
  const phrase = caveat ?? 'customers.purchases.added';
  return redirect(visit.href(PATHS.cart), { phrase, tone: caveat ? 'warning' : 'success' });
}

const buyAgainForm = form({
  access: 'account',
  schema: z.object({ number: integer(1, LARGEST_ORDER_NUMBER) }),
  act: (visit, { number }) => buyAgain(visit.shop, shopperOf(visit), number),
  page: {
    path: `${ACCOUNT_PATHS.purchases}/kupit-znova`,
    done: showRepurchase,
  },
});

export const purchaseRoutes: Route[] = [
  get(ACCOUNT_PATHS.purchases, SIGNED_IN, purchasesPage),
  ...buyAgainForm,
  get('/api/purchase', { ...SIGNED_IN, input: PAGING }, async (visit) => {
    const paging = pagingOf(visit, PURCHASES_IN_A_CALL);
    const { items, total } = await listAccountOrders(visit.shop, accountOf(visit).id, paging);
    return json({ items: await purchasesJson(visit, items), total });
  }),
  get('/api/consumer/unlocked-attachments', SIGNED_IN, async (visit) => {
    const attachments = await listUnlockedAttachments(visit.shop, accountOf(visit).id);
    const items = attachments.map((attachment) => attachmentJson(visit, attachment));
    return json({ items, total: items.length });
  }),
];
