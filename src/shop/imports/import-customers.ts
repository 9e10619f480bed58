import { startOfDay } from '../../common/dates';
import { chunk, groupBy, indexBy } from '../../common/lists';
import { WHOLESALE_LIST } from '../../common/price-tiers';
import { type CustomerRecord, openCustomers } from '../../formats/customers';
import type { Findings } from '../../formats/faults';
import { translator } from '../../platform/translations';
import { savePriceList } from '../catalog';
import { addAccounts, noteImportedList, setPriceGroup } from '../customers';
import { recordRows } from '../journal';
import { readImportedPoints, settleImportedPoints } from '../loyalty';
import { type ImportedSubscriber, importSubscribers, knownAmong } from '../newsletter';
import { afterOrderChanged } from '../order-life';
import { adoptGuestOrders } from '../orders';
import { type Shop, markChanged, transact } from '../shop';
import { planGroups } from './customer-groups';
import { requireImportRights } from './import-rights';
import { Spool } from './spool';
import type { ImportCounts, ImportKind } from './types';

/** Points take some ten statements an account, and shoppers wait while a transaction is open. */
const WITH_POINTS_IN_A_BATCH = 25;

type GroupKeys = Map<string, string>;

interface Step {
  customer: CustomerRecord;
  accountId?: number;
  /** Given when they differ from what earlier imports have granted. */
  points?: number;
  /** The key of the price list, or null for retail. Given when the account is to change to it. */
  list?: string | null;
  /** They have agreed to the newsletter, and have neither joined nor left it here. */
  subscribes: boolean;
}

async function planCustomers(
  shop: Shop,
  customers: CustomerRecord[],
  groups: GroupKeys,
): Promise<Step[]> {
  const emails = customers.map((customer) => customer.email);
  const accounts = await shop
    .db('accounts')
    .whereIn('email', emails)
    .whereNotNull('activated_at')
    .select('id', 'email', 'price_group', 'imported_list');
  const ids = accounts.map((account) => account.id);
  const byEmail = indexBy(accounts, (account) => account.email);
  const granted = await readImportedPoints(shop, ids);
  const wholesalers = await shop
    .db('account_roles')
    .whereIn('account_id', ids)
    .where({ role: 'ROLE_WHOLESALE' })
    .pluck('account_id');
  const consenting = customers.filter(({ consent }) => consent).map(({ email }) => email);
  const known = await knownAmong(shop, consenting);
  return customers.map((customer) => {
    const account = byEmail.get(customer.email);
    const held = granted.get(account?.id ?? 0) ?? 0;
    const wanted = customer.group && groups.get(customer.group);
    const byRole = wholesalers.includes(account?.id ?? 0) ? WHOLESALE_LIST : null;
    const present = account?.price_group ?? byRole;
    // A list that staff have given or taken stands.
    const isFree = present === (account?.imported_list ?? null);
    return {
      customer,
      accountId: account?.id,
      points: customer.points === held ? undefined : customer.points,
      list: isFree && wanted !== present ? wanted : undefined,
      subscribes: customer.consent !== undefined && !known.has(customer.email),
    };
  });
}

/** Without a password, so that only the owner of the mailbox gets in, and without a bonus. */
async function addCustomers(shop: Shop, steps: Step[]): Promise<Map<string, number>> {
  if (steps.length === 0) return new Map();
  const accounts = steps.map(({ customer, list }) =>
    list === WHOLESALE_LIST
      ? { ...customer, roles: ['ROLE_WHOLESALE' as const] }
      : { ...customer, priceGroup: list ?? undefined },
  );
  const ids = await addAccounts(shop, accounts);
  const guests = shop.db('orders').where({ account_id: null });
  const buyers = new Set(await guests.whereIn('email', [...ids.keys()]).pluck('email'));
  for (const [email, id] of ids) {
    if (!buyers.has(email)) continue;
    for (const orderId of await adoptGuestOrders(shop, { id, email }))
      await afterOrderChanged(shop, orderId);
  }
  return ids;
}

/** Wholesale is given by its role, here without the mail that announces it. */
async function putIntoList(shop: Shop, accountId: number, list: string | null): Promise<void> {
  const role = { account_id: accountId, role: 'ROLE_WHOLESALE' as const };
  if (list === WHOLESALE_LIST) {
    await shop.db('account_roles').insert(role).onConflict(['account_id', 'role']).ignore();
    await shop.db('role_requests').where(role).delete();
  } else {
    const byImport = shop.db('accounts').where({ id: accountId, imported_list: WHOLESALE_LIST });
    if (await byImport.first('id')) await shop.db('account_roles').where(role).delete();
  }
  await setPriceGroup(shop, accountId, list === WHOLESALE_LIST ? null : list);
  await noteImportedList(shop, [accountId], list);
  await markChanged(shop);
}

async function writeSteps(shop: Shop, steps: Step[]): Promise<number[]> {
  const made = await addCustomers(
    shop,
    steps.filter((step) => !step.accountId),
  );
  for (const { customer, accountId, points, list } of steps) {
    if (accountId && list !== undefined) await putIntoList(shop, accountId, list);
    const id = accountId ?? made.get(customer.email);
    if (id === undefined || points === undefined) continue;
    const note = translator(customer.language)('admin-imports.customers.pointsNote');
    await settleImportedPoints(shop, id, points, note);
  }
  for (const [list, same] of groupBy(steps, (step) => step.list)) {
    const ids = same.flatMap(({ customer }) => made.get(customer.email) ?? []);
    if (list) await noteImportedList(shop, ids, list);
  }
  return [...made.values()];
}

function isUpdate({ accountId, points, list, subscribes }: Step): boolean {
  return accountId !== undefined && (points !== undefined || list !== undefined || subscribes);
}

function subscriberOf({ customer: { email, language, consent } }: Step): ImportedSubscriber {
  const consentedAt = consent?.day === undefined ? undefined : startOfDay(consent.day);
  return { email, language, consentedAt, source: 'import' };
}

function writeCustomers(
  shop: Shop,
  customers: CustomerRecord[],
  groups: GroupKeys,
): Promise<Step[]> {
  return transact(shop, async (shop) => {
    const steps = await planCustomers(shop, customers, groups);
    const ids = steps.filter(isUpdate).flatMap(({ accountId }) => accountId ?? []);
    await recordRows<number[]>(shop, 'account', { ids, made: (made) => made }, (shop) =>
      writeSteps(shop, steps),
    );
    await importSubscribers(shop, steps.filter((step) => step.subscribes).map(subscriberOf));
    return steps;
  });
}

function countSteps(steps: Step[], findings: Findings): Partial<ImportCounts> {
  const existing = steps.filter((step) => step.accountId).length;
  const updated = steps.filter(isUpdate).length;
  if (existing > 0) findings.warn('existingCustomers');
  return { created: steps.length - existing, updated, unchanged: existing - updated };
}

export const customerImport: ImportKind = (shop, source, options) => {
  const file = openCustomers(source, options.map);
  if (!file) return undefined;
  return {
    kind: 'customers',
    format: file.format,
    async check(findings) {
      const customers = new Spool<CustomerRecord>(options.batchSize);
      const names = new Set<string>();
      let [total, consents] = [0, 0];
      for await (const customer of file.read(findings)) {
        customers.add(customer);
        if (customer.group) names.add(customer.group);
        if (customer.consent) consents += 1;
        total += 1;
        options.onProgress?.({ step: 'checking', done: total });
      }
      const { keys, newLists } = await planGroups(shop, names, findings);
      if (options.rights && newLists.length > 0) requireImportRights(options.rights, 'priceLists');
      if (options.rights && consents > 0) requireImportRights(options.rights, 'subscribers');
      if (consents > 0) findings.warn('consents', { total: consents });
      return {
        total,
        async *apply() {
          const take = options.dryRun ? planCustomers : writeCustomers;
          if (!options.dryRun) for (const list of newLists) await savePriceList(shop, list);
          for (const spooled of customers.batches()) {
            const hasPoints = spooled.some(({ points }) => points);
            for (const batch of hasPoints ? chunk(spooled, WITH_POINTS_IN_A_BATCH) : [spooled])
              yield countSteps(await take(shop, batch, keys), findings);
          }
        },
      };
    },
  };
};
