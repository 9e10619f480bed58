import { z } from 'zod';
import { email, optional, optionalText } from '../../common/fields';
import { found } from '../../common/refusal';
import { CUSTOMER_ROLES } from '../../common/roles';
import { assignPriceList } from '../../shop/catalog';
import { grantRole, revokeRole } from '../../shop/customers';
import { CUSTOMER_FEED, type Stamped, readRecord, selectCustomers } from '../../shop/integrations';
import { eraseAccount } from '../../shop/privacy';
import { customerEntry } from '../admin/customers/routes';
import { json } from '../core/reply';
import type { Route } from '../core/route';
import type { Visit } from '../core/visit';
import { apiChange, apiRead } from './calls';
import type { CustomerJson } from './customer-answers';
import { apiFilteredList } from './lists';

const ROLE = z.enum(CUSTOMER_ROLES, 'fields.choice');

const FILTERS = z.object({
  email: optional(email()),
  group: optional(optionalText(30)),
  role: ROLE.optional(),
});

const CHANGES = z.object({
  group: optionalText(30).nullish().describe('The key of a price list; null leaves the group'),
  roles: z.array(ROLE).optional().describe('All that it is to have'),
});

/** An account of staff is a 404. */
async function calledCustomer({ shop, params }: Visit): Promise<Stamped<CustomerJson>> {
  return found(await readRecord(shop, CUSTOMER_FEED, params.id));
}

/** Returns what it has changed, for the staff's log. */
async function change(visit: Visit, { group, roles }: z.infer<typeof CHANGES>): Promise<string[]> {
  const { shop } = visit;
  const before = await calledCustomer(visit);
  const granted = roles?.filter((role) => !before.roles.includes(role)) ?? [];
  const revoked = before.roles.filter((role) => roles && !roles.includes(role));
  const isRegrouped = group !== undefined && (group || null) !== before.group;
  for (const role of granted) await grantRole(shop, before.id, role);
  for (const role of revoked) await revokeRole(shop, before.id, role);
  if (isRegrouped) await assignPriceList(shop, before.id, group ?? '');
  return [
    ...granted.map((role) => `+${role}`),
    ...revoked.map((role) => `−${role}`),
    ...(isRegrouped ? [`${before.group ?? '–'} → ${group || '–'}`] : []),
  ];
}

export const customerCalls: Route[] = [
  apiFilteredList('/api/admin/v1/customers', 'customers', CUSTOMER_FEED, FILTERS, selectCustomers),
  apiRead({
    path: '/api/admin/v1/customers/:id',
    section: 'customers',
    answer: async (visit) => json(await calledCustomer(visit)),
  }),
  apiChange({
    method: 'PATCH',
    path: '/api/admin/v1/customers/:id',
    section: 'customers',
    schema: CHANGES,
    act: change,
    log: (changes, _input, visit) =>
      changes.length > 0 ? customerEntry(visit, 'changed', changes.join(', ')) : undefined,
    answer: async (visit) => json(await calledCustomer(visit)),
  }),
  apiChange({
    method: 'DELETE',
    path: '/api/admin/v1/customers/:id',
    section: 'customers',
    async act(visit) {
      const { id } = await calledCustomer(visit);
      await eraseAccount(visit.shop, id);
      return id;
    },
    log: (_id, _input, visit) => ({ ...customerEntry(visit, 'erased'), path: undefined }),
    answer: (_visit, id) => json({ id, deleted: true }),
  }),
];
