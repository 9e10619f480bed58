import { Readable } from 'node:stream';
import { z } from 'zod';
import { CustomerList } from '../../../../views/admin/customers/CustomerList';
import type { Customer } from '../../../../views/admin/customers/CustomerFrame';
import { CustomerOrders, CustomerPoints } from '../../../../views/admin/customers/CustomerHistory';
import { id, integer, optionalText, requiredText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { say } from '../../../common/phrases';
import { forbidden, found } from '../../../common/refusal';
import { CUSTOMER_ROLES } from '../../../common/roles';
import { assignPriceList, loadPriceLists } from '../../../shop/catalog';
import { findCreditTerms } from '../../../shop/credit';
import {
  type Account,
  countRoleRequesters,
  dismissRoleRequest,
  exportCustomers,
  findActiveAccount,
  grantRole,
  listRoleRequests,
  loadContacts,
  loadProfile,
  pageCustomerOrders,
  pageCustomers,
  revokeRole,
} from '../../../shop/customers';
import { eraseAccount, exportAccount, findErasureObstacle } from '../../../shop/privacy';
import {
  adjustPointsOnce,
  findLastEntryId,
  listCoupons,
  loadPointStanding,
  pagePointEntries,
} from '../../../shop/loyalty';
import { countUnread } from '../../../shop/messages';
import { countAccountOldOrders } from '../../../shop/old-orders';
import { listHolds } from '../../../shop/orders';
import { type StaffAction, loggedIds } from '../../../shop/staff';
import { type Reply, download, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import {
  ADMIN,
  SAVED,
  adminForm,
  adminPage,
  exportRoutes,
  isAdmin,
  listQueryOf,
  staffViewer,
} from '../core';
import { messageRoutes } from './messages';

const PATH = '/admin/customers';
const LATEST_COUPONS = { offset: 0, limit: 5 };
const ROLE_CHANGES = { grant: grantRole, revoke: revokeRole, dismiss: dismissRoleRequest };

/** Only an admin touches the account of staff. */
function mayChange(visit: Visit, { rights }: Account): boolean {
  return rights.length === 0 || isAdmin(visit);
}

/** An erased or unconfirmed account is a 404. */
async function customerId(visit: Visit): Promise<number> {
  await loadProfile(visit.shop, idParam(visit));
  const account = found(await findActiveAccount(visit.shop, idParam(visit)));
  if (!mayChange(visit, account)) throw forbidden('admin-staff.adminsAccount');
  return account.id;
}

async function loadCustomer(visit: Visit): Promise<Customer> {
  const { shop } = visit;
  const accountId = idParam(visit);
  const profile = await loadProfile(shop, accountId);
  const account = found(await findActiveAccount(shop, accountId));
  const obstacle = await findErasureObstacle(shop, accountId);
  return {
    id: accountId,
    profile,
    roles: account.roles,
    priceGroup: account.priceGroup,
    mayChange: mayChange(visit, account),
    priceLists: await loadPriceLists(shop),
    requests: (await listRoleRequests(shop, { accountId })).map(({ role }) => role),
    creditTerms: await findCreditTerms(shop, accountId),
    contacts: await loadContacts(shop, accountId),
    points: await loadPointStanding(shop, accountId),
    coupons: await listCoupons(shop, staffViewer(visit), accountId, LATEST_COUPONS),
    unread: await countUnread(shop, accountId, 'customer'),
    oldOrders: await countAccountOldOrders(shop, accountId),
    obstacle: obstacle && say(visit.t, obstacle.phrase),
  };
}

async function showPoints(visit: Visit, state?: FormState): Promise<Reply> {
  const customer = await loadCustomer(visit);
  const query = listQueryOf(visit);
  const list = await pagePointEntries(visit.shop, customer.id, query);
  const after = await findLastEntryId(visit.shop, customer.id);
  const props = { customer, query, list, after, state };
  return adminPage(visit, CustomerPoints, props, customer.profile.email);
}

export function customerEntry(visit: Visit, action: string, detail?: string): StaffAction {
  const accountId = idParam(visit);
  const path = `${PATH}/${accountId}`;
  return { action: `admin-customers.log.${action}`, subject: loggedIds(accountId), detail, path };
}

export const adminCustomersRoutes: Route[] = [
  get(PATH, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageCustomers(visit.shop, query);
    const requests = await countRoleRequesters(visit.shop);
    return adminPage(visit, CustomerList, { query, list, requests }, visit.t('admin.group.people'));
  }),
  ...exportRoutes('customers', ({ shop }, filter) => exportCustomers(shop, filter)),
  get(`${PATH}/:id`, ADMIN, async (visit) => {
    const customer = await loadCustomer(visit);
    const query = listQueryOf(visit);
    const list = await pageCustomerOrders(visit.shop, customer.id, query);
    const holds = await listHolds(
      visit.shop,
      list.items.map((order) => order.id),
    );
    const heldIds = holds.map((hold) => hold.order_id);
    return adminPage(
      visit,
      CustomerOrders,
      { customer, query, list, heldIds },
      customer.profile.email,
    );
  }),
  get(`${PATH}/:id/points`, ADMIN, (visit) => showPoints(visit)),
  ...adminForm({
    path: `${PATH}/:id/points`,
    schema: z.object({ value: integer(-1_000_000, 1_000_000), note: requiredText(), after: id() }),
    act: async (visit, input) =>
      adjustPointsOnce(visit.shop, await customerId(visit), {
        ...input,
        staffId: accountOf(visit).id,
      }),
    log: (isNew, { value }, visit) =>
      isNew ? customerEntry(visit, 'points', String(value)) : undefined,
    done: (visit) => redirect(visit.href(visit.path), SAVED),
    refused: showPoints,
  }),
  ...adminForm({
    path: `${PATH}/:id/roles`,
    schema: z.object({
      role: z.enum(CUSTOMER_ROLES, 'fields.choice'),
      change: z.enum(['grant', 'revoke', 'dismiss'], 'fields.choice'),
    }),
    act: async (visit, { role, change }) =>
      ROLE_CHANGES[change](visit.shop, await customerId(visit), role),
    log: (_result, { role, change }, visit) => customerEntry(visit, change, role),
  }),
  ...adminForm({
    path: `${PATH}/:id/group`,
    schema: z.object({ group: optionalText(30) }),
    act: async (visit, { group }) => assignPriceList(visit.shop, await customerId(visit), group),
    log: (_result, { group }, visit) => customerEntry(visit, 'group', group || '–'),
  }),
  ...adminForm({
    path: `${PATH}/:id/export`,
    schema: z.object({}),
    runs: 'every-time',
    act: customerId,
    log: (_id, _input, visit) => customerEntry(visit, 'exported'),
    done(visit, id) {
      const body = Readable.from(exportAccount(visit.shop, id), { objectMode: false });
      const name = `customer-${id}.json`;
      return download({ name, type: 'application/json; charset=utf-8', body });
    },
  }),
  ...adminForm({
    path: `${PATH}/:id/erase`,
    schema: z.object({}),
    act: async (visit) => eraseAccount(visit.shop, await customerId(visit)),
    log: (_result, _input, visit) => ({ ...customerEntry(visit, 'erased'), path: undefined }),
    done: (visit) => redirect(visit.href(PATH), { phrase: 'admin-customers.privacy.erased' }),
  }),
  ...messageRoutes,
];
