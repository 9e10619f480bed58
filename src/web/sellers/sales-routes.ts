import { z } from 'zod';
import { type Accounts, SalesPage } from '../../../views/sellers/SalesPage';
import { addDays, dayOf } from '../../common/dates';
import { parseFields } from '../../common/fields';
import { toMajor } from '../../common/money';
import { found } from '../../common/refusal';
import { SELLER_PATHS } from '../../common/sellers';
import { type Payee, writeStatementPdf } from '../../shop/documents';
import {
  type Seller,
  listGoodsToSupply,
  listPayouts,
  listSales,
  loadEarnings,
} from '../../shop/sellers';
import { accountPage } from '../customers/account-page';
import { PAGING, pagingOf } from '../customers/paging';
import { type Reply, download, json } from '../core/reply';
import { type Route, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { CALLS, SELLER, ownSeller } from './access';
import { payoutJson } from './json';

const SALES_PER_PAGE = 20;
const MONTH = z.object({ month: z.string().regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'fields.date') });

/** From the present month back to the one of the day. */
function monthsSince(today: string, first: string): string[] {
  const month = today.slice(0, 7);
  if (month <= first.slice(0, 7)) return [month];
  return [month, ...monthsSince(addDays(`${month}-01`, -1), first)];
}

/** A seller's sales and money, as the seller and staff both see them. */
export async function loadAccounts(visit: Visit, seller: Seller): Promise<Accounts> {
  const { shop } = visit;
  const paging = pagingOf(visit);
  const salesPaging = pagingOf({ ...visit, query: { page: visit.query.sales } }, SALES_PER_PAGE);
  return {
    earnings: await loadEarnings(shop, seller.account_id),
    goods: await listGoodsToSupply(shop, seller.id),
    sales: await listSales(shop, seller.id, salesPaging),
    salesPaging,
    payouts: await listPayouts(shop, seller.account_id, paging),
    paging,
    months: monthsSince(dayOf(shop.clock.now()), dayOf(seller.created_at)),
  };
}

/** For the month that the query names. */
export async function statementReply(visit: Visit, payee: Payee): Promise<Reply> {
  const { month } = parseFields(MONTH, visit.query);
  const file = await writeStatementPdf(visit.shop, payee, month, visit.language);
  return download({ ...file, isInline: true });
}

export const salesRoutes: Route[] = [
  get(SELLER_PATHS.sales, SELLER, async (visit) => {
    const seller = await ownSeller(visit);
    const props = { accounts: seller && (await loadAccounts(visit, seller)) };
    return accountPage(visit, SalesPage, props, {
      title: visit.t('layout.account.sales'),
      isPaged: true,
    });
  }),
  get(SELLER_PATHS.statement, { ...SELLER, limit: { times: 30, seconds: 60 } }, async (visit) =>
    statementReply(visit, found(await ownSeller(visit))),
  ),
  get(`${CALLS}/payout`, { ...SELLER, input: PAGING }, async (visit) => {
    const { id } = accountOf(visit);
    const { items, total } = await listPayouts(visit.shop, id, pagingOf(visit));
    const { available, waiting } = await loadEarnings(visit.shop, id);
    const balance = { available: toMajor(available), waiting: toMajor(waiting) };
    return json({ items: items.map(payoutJson), total, balance });
  }),
];
