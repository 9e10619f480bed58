import { type CustomerRecord, openCustomers } from '../../formats/customers';
import type { Findings } from '../../formats/faults';
import { translator } from '../../platform/translations';
import { chunk, indexBy } from '../../common/lists';
import { addContact, createAccount } from '../customers';
import type { ImportCounts, ImportKind } from './types';
import { Spool } from './spool';
import { readImportedPoints, settleImportedPoints } from '../loyalty';
import { adoptGuestOrders } from '../orders';
import { recordRows } from '../journal';
import { type Shop, transact } from '../shop';
import { afterOrderChanged } from '../order-life';

/** An account takes some thirty statements, and shoppers wait while a transaction is open. */
const BATCH_SIZE = 10;

interface Step {
  customer: CustomerRecord;
  accountId?: number;
  /** Given when they differ from what earlier imports have granted. */
  points?: number;
}

async function planCustomers(shop: Shop, customers: CustomerRecord[]): Promise<Step[]> {
  const accounts = await shop
    .db('accounts')
    .whereIn(
      'email',
      customers.map((customer) => customer.email),
    )
    .whereNotNull('activated_at')
    .select('id', 'email');
  const byEmail = indexBy(accounts, (account) => account.email);
  const granted = await readImportedPoints(
    shop,
    accounts.map((account) => account.id),
  );
  return customers.map((customer) => {
    const accountId = byEmail.get(customer.email)?.id;
    const held = granted.get(accountId ?? 0) ?? 0;
    return { customer, accountId, points: customer.points === held ? undefined : customer.points };
  });
}

/** Without a password, so that only the owner of the mailbox gets in, and without a bonus. */
async function addCustomer(shop: Shop, customer: CustomerRecord): Promise<number> {
  const { email, firstName, lastName, phone, language } = customer;
  const id = await createAccount(shop, { email, firstName, lastName, phone, language });
  for (const kind of ['delivery', 'invoice'] as const) {
    const address = customer[kind];
    if (address) await addContact(shop, { account_id: id, kind }, address);
  }
  for (const orderId of await adoptGuestOrders(shop, { id, email })) {
    await afterOrderChanged(shop, orderId);
  }
  return id;
}

function writeCustomers(shop: Shop, customers: CustomerRecord[]): Promise<Step[]> {
  return transact(shop, async (shop) => {
    const steps = await planCustomers(shop, customers);
    const ids = steps.flatMap(({ accountId }) => accountId ?? []);
    await recordRows<number[]>(shop, 'account', { ids, made: (saved) => saved }, async (shop) => {
      const saved: number[] = [];
      for (const { customer, accountId, points } of steps) {
        const id = accountId ?? (await addCustomer(shop, customer));
        saved.push(id);
        const note = translator(customer.language)('admin-imports.customers.pointsNote');
        if (points !== undefined) await settleImportedPoints(shop, id, points, note);
      }
      return saved;
    });
    return steps;
  });
}

function countSteps(steps: Step[], findings: Findings): Partial<ImportCounts> {
  const existing = steps.filter((step) => step.accountId);
  const updated = existing.filter((step) => step.points !== undefined).length;
  if (existing.length > 0) findings.warn('existingCustomers');
  return { created: steps.length - existing.length, updated, unchanged: existing.length - updated };
}

export const customerImport: ImportKind = (shop, source, { map, dryRun, onProgress }) => {
  const read = openCustomers(source, map);
  if (!read) return undefined;
  return {
    kind: 'customers',
    format: 'csv',
    async check(findings) {
      const customers = new Spool<CustomerRecord>();
      let total = 0;
      for await (const customer of read(findings)) {
        customers.add(customer);
        total += 1;
        onProgress?.({ step: 'checking', done: total });
      }
      return {
        total,
        async *apply() {
          const take = dryRun ? planCustomers : writeCustomers;
          for (const spooled of customers.batches()) {
            for (const batch of chunk(spooled, BATCH_SIZE)) {
              yield countSteps(await take(shop, batch), findings);
            }
          }
        },
      };
    },
  };
};
