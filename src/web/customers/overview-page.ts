import { OverviewPage } from '../../../views/customers/OverviewPage';
import { dayOf } from '../../common/dates';
import { findCredit, listOpenInvoices } from '../../shop/credit';
import { listRoleRequests, loadMainContacts, loadProfile } from '../../shop/customers';
import { countUnread } from '../../shop/messages';
import type { Reply } from '../core/reply';
import { type Visit, accountOf } from '../core/visit';
import { accountPage } from './account-page';
import { cardLines } from './contact-json';
import { profileJson } from './profile-json';
import { loadPurchaseRows } from './purchase-rows';

const LAST_PURCHASES = { offset: 0, limit: 3 };

export async function overviewPage(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  const account = accountOf(visit);
  const { delivery, invoice } = await loadMainContacts(shop, account.id);
  const props = {
    account,
    avatar: profileJson(visit, await loadProfile(shop, account.id)).avatar,
    address: delivery && cardLines(visit, delivery),
    requests: (await listRoleRequests(shop, { accountId: account.id })).map(({ role }) => role),
    hasCompany: Boolean(invoice?.companyNumber || delivery?.companyNumber),
    unread: await countUnread(shop, account.id, 'shop'),
    purchases: (await loadPurchaseRows(visit, LAST_PURCHASES)).items,
    standing: {
      credit: await findCredit(shop, account.id, visit.viewer.currency),
      invoices: await listOpenInvoices(shop, account.id),
      today: dayOf(shop.clock.now()),
    },
  };
  return accountPage(visit, OverviewPage, props, { title: visit.t('layout.profile.title') });
}
