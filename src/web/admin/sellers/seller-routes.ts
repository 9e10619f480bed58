import { z } from 'zod';
import { SellerDetailPage } from '../../../../views/admin/sellers/SellerDetailPage';
import { SellerListPage } from '../../../../views/admin/sellers/SellerListPage';
import { id, optional, optionalText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { formatMoney } from '../../../common/money';
import { found, invalidFields } from '../../../common/refusal';
import { randomToken } from '../../../platform/tokens';
import {
  type Seller,
  countWaitingSellers,
  findSeller,
  listCommissionTypes,
  listSellerProducts,
  loadSellerProduct,
  pageSellers,
  recordPayout,
  reviewSeller,
  reviewSellerProduct,
} from '../../../shop/sellers';
import { type StaffAction, loggedIds } from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { productPdf } from '../../sellers/product-routes';
import { loadAccounts, statementReply } from '../../sellers/sales-routes';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf } from '../core';
import { categoryChoices, postedCategory } from '../fields';
import { PAYOUT_FIELDS } from './payout-fields';

const PATH = '/admin/sellers';

const VERDICT = z.object({
  verdict: z.enum(['approved', 'rejected'], 'fields.choice'),
  revision: optional(id()),
  reason: optionalText(500),
  category_id: optional(id()),
});
type Verdict = z.infer<typeof VERDICT>;

function reasonOf({ verdict, reason }: Verdict): string | undefined {
  if (verdict === 'approved' && reason) throw invalidFields({ reason: 'admin-sellers.noReason' });
  if (verdict === 'rejected' && !reason) throw invalidFields({ reason: 'fields.required' });
  return reason || undefined;
}

async function sellerOf(visit: Visit): Promise<Seller> {
  return found(await findSeller(visit.shop, { id: idParam(visit) }));
}

async function showSeller(visit: Visit, refused?: FormState): Promise<Reply> {
  const seller = await sellerOf(visit);
  const props = {
    seller,
    products: await listSellerProducts(visit.shop, seller.id),
    types: await listCommissionTypes(visit.shop),
    categories: await categoryChoices(visit),
    accounts: await loadAccounts(visit, seller),
    formKey: randomToken(),
    refused,
  };
  return adminPage(visit, SellerDetailPage, props, seller.name);
}

function logged(visit: Visit, action: string, detail?: string): StaffAction {
  const id = idParam(visit);
  return {
    action: `admin-sellers.log.${action}`,
    subject: loggedIds(id),
    detail,
    path: `${PATH}/${id}`,
  };
}

const ON_SELLER_PAGE = {
  done: (visit: Visit) => redirect(visit.href(`${PATH}/${idParam(visit)}`), SAVED),
  refused: showSeller,
};

export const sellerRoutes: Route[] = [
  get(PATH, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageSellers(visit.shop, query);
    const waiting = await countWaitingSellers(visit.shop);
    return adminPage(
      visit,
      SellerListPage,
      { query, list, waiting },
      visit.t('admin-sellers.title'),
    );
  }),
  get(`${PATH}/:id`, ADMIN, (visit) => showSeller(visit)),
  get(`${PATH}/:id/statement`, ADMIN, async (visit) =>
    statementReply(visit, await sellerOf(visit)),
  ),
  get(`${PATH}/:id/products/:product/pdf`, ADMIN, async (visit) => {
    const product = await loadSellerProduct(visit.shop, idParam(visit), idParam(visit, 'product'));
    return productPdf(visit.shop, product);
  }),
  ...adminForm({
    ...ON_SELLER_PAGE,
    path: `${PATH}/:id/review`,
    schema: VERDICT,
    act: (visit, input) =>
      reviewSeller(visit.shop, idParam(visit), {
        revision: input.revision,
        reason: reasonOf(input),
      }),
    log: (_result, { verdict }, visit) => logged(visit, `shop.${verdict}`),
  }),
  ...adminForm({
    ...ON_SELLER_PAGE,
    path: `${PATH}/:id/products/:product/review`,
    schema: VERDICT,
    async act(visit, input) {
      const categoryId = await postedCategory(visit, 'category_id');
      const verdict = { revision: input.revision, categoryId, reason: reasonOf(input) };
      await reviewSellerProduct(visit.shop, idParam(visit), idParam(visit, 'product'), verdict);
    },
    log: (_result, { verdict }, visit) =>
      logged(visit, `product.${verdict}`, loggedIds(idParam(visit, 'product'))),
  }),
  ...adminForm({
    ...ON_SELLER_PAGE,
    path: `${PATH}/:id/payouts`,
    schema: PAYOUT_FIELDS,
    async act(visit, input) {
      const accountId = (await sellerOf(visit)).account_id;
      await recordPayout(visit.shop, { ...input, accountId, staffId: accountOf(visit).id });
    },
    log: (_result, { amount }, visit) => logged(visit, 'payout', formatMoney(amount, 'EUR', 'sk')),
  }),
];
