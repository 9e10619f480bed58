import { CONTACT_KINDS, type ContactKind, MOST_CONTACTS } from '../../common/account';
import { type Address, addressLines } from '../../common/addresses';
import { conflict, found } from '../../common/refusal';
import { fold } from '../../common/text';
import { type NewRow, insertRow } from '../../platform/database';
import { sha256 } from '../../platform/tokens';
import { type Shop, transact } from '../shop';

export interface ContactValues {
  delivery: Address;
  invoice: Address;
  /** E.164. */
  phone: { raw: string };
  email: { raw: string };
}

export type ContactValue = ContactValues[ContactKind];

export interface Contact<Value = ContactValue> {
  id: number;
  value: Value;
  is_main: boolean;
}

/** Each list has the newest item first and, unless it is empty, exactly one main item. */
export type ContactLists = { [Kind in ContactKind]: Contact<ContactValues[Kind]>[] };

export interface ListKey {
  account_id: number;
  kind: ContactKind;
}

function fingerprintOf(value: ContactValue): string {
  if ('raw' in value) return sha256(value.raw);
  const { country, companyNumber, companyTaxNumber, companyVat } = value;
  const parts = [...addressLines(value), country, companyNumber, companyVat];
  if (companyTaxNumber) parts.push(companyTaxNumber);
  return sha256(fold(parts.join('\n')));
}

async function readList({ db }: Shop, key: ListKey): Promise<Omit<Contact, 'value'>[]> {
  return db('account_contacts').where(key).orderBy('id', 'desc').select('id', 'is_main');
}

async function markMain({ db }: Shop, key: ListKey, id: number): Promise<void> {
  await db('account_contacts')
    .where(key)
    .update({ is_main: db.raw('(id = ?)', [id]) });
}

async function findTwin(
  { db }: Shop,
  key: ListKey,
  value: ContactValue,
): Promise<number | undefined> {
  const ids = await db('account_contacts')
    .where({ ...key, fingerprint: fingerprintOf(value) })
    .pluck('id');
  return ids[0];
}

function contactRow(
  key: ListKey,
  value: ContactValue,
  isMain: boolean,
): NewRow<'account_contacts'> {
  const columns = { value: JSON.stringify(value), fingerprint: fingerprintOf(value) };
  return { ...key, ...columns, is_main: isMain };
}

/** The lists of a new account, each with its one item. */
export function firstContactRows(
  accountId: number,
  values: Partial<ContactValues>,
): NewRow<'account_contacts'>[] {
  return CONTACT_KINDS.flatMap((kind) => {
    const value = values[kind];
    return value ? contactRow({ account_id: accountId, kind }, value, true) : [];
  });
}

function insertContact(
  { db }: Shop,
  key: ListKey,
  value: ContactValue,
  isMain: boolean,
): Promise<number> {
  return insertRow(db, 'account_contacts', contactRow(key, value, isMain));
}

/** Makes changes take turns. The lists begin with the sign-in address and the sign-up phone. */
async function lockLists(shop: Shop, accountId: number): Promise<void> {
  const account = found(await shop.db('accounts').where({ id: accountId }).forUpdate().first());
  if (account.has_first_contacts) return;
  await shop.db('accounts').where({ id: accountId }).update({ has_first_contacts: true });
  for (const kind of ['email', 'phone'] as const) {
    const raw = account[kind];
    if (raw) await insertContact(shop, { account_id: accountId, kind }, { raw }, true);
  }
}

/** Every change of a list goes through here: it takes turns, and keeps `accounts.phone` true. */
function changeList<Result>(
  shop: Shop,
  key: ListKey,
  change: (shop: Shop) => Promise<Result>,
): Promise<Result> {
  return transact(shop, async (shop) => {
    await lockLists(shop, key.account_id);
    const result = await change(shop);
    if (key.kind !== 'phone') return result;
    const main = await shop
      .db('account_contacts')
      .where({ ...key, is_main: true })
      .first('value');
    await shop
      .db('accounts')
      .where({ id: key.account_id })
      .update({ phone: main && 'raw' in main.value ? main.value.raw : '' });
    return result;
  });
}

export async function loadContacts(shop: Shop, accountId: number): Promise<ContactLists> {
  const isBegun = await shop
    .db('accounts')
    .where({ id: accountId, has_first_contacts: true })
    .first('id');
  if (!isBegun) await transact(shop, (shop) => lockLists(shop, accountId));
  const rows = await shop
    .db('account_contacts')
    .where({ account_id: accountId })
    .orderBy('id', 'desc')
    .select('id', 'kind', 'value', 'is_main');
  const listOf = <Kind extends ContactKind>(kind: Kind): Contact<ContactValues[Kind]>[] =>
    rows.filter((row) => row.kind === kind) as Contact<ContactValue>[] as Contact<
      ContactValues[Kind]
    >[];
  return {
    delivery: listOf('delivery'),
    invoice: listOf('invoice'),
    phone: listOf('phone'),
    email: listOf('email'),
  };
}

export async function loadMainContacts(
  shop: Shop,
  accountId: number,
): Promise<Partial<ContactValues>> {
  const { delivery, invoice, phone, email } = await loadContacts(shop, accountId);
  const mainOf = <Value>(list: Contact<Value>[]): Value | undefined =>
    list.find((contact) => contact.is_main)?.value;
  return {
    delivery: mainOf(delivery),
    invoice: mainOf(invoice),
    phone: mainOf(phone),
    email: mainOf(email),
  };
}

export interface AddedContact {
  id: number;
  /** The list held it already, and is unchanged. */
  wasListed: boolean;
}

export async function addContact(
  shop: Shop,
  key: ListKey,
  value: ContactValue,
): Promise<AddedContact> {
  return changeList(shop, key, async (shop) => {
    const twin = await findTwin(shop, key, value);
    if (twin) return { id: twin, wasListed: true };
    const list = await readList(shop, key);
    if (list.length >= MOST_CONTACTS) {
      throw conflict('list_full', {
        key: 'customers.lists.full',
        values: { limit: MOST_CONTACTS },
      });
    }
    return { id: await insertContact(shop, key, value, list.length === 0), wasListed: false };
  });
}

export async function setMainContact(shop: Shop, key: ListKey, id: number): Promise<void> {
  await changeList(shop, key, async (shop) => {
    found((await readList(shop, key)).find((contact) => contact.id === id));
    await markMain(shop, key, id);
  });
}

/** The newest item takes the place of a deleted main one. The main e-mail address stays. */
export async function deleteContact(shop: Shop, key: ListKey, id: number): Promise<void> {
  await changeList(shop, key, async (shop) => {
    const list = await readList(shop, key);
    const { is_main: isMain } = found(list.find((contact) => contact.id === id));
    if (isMain && key.kind === 'email') throw conflict('main_item', 'customers.lists.mainEmail');
    await shop.db('account_contacts').where({ id }).delete();
    const heir = list.find((contact) => contact.id !== id);
    if (isMain && heir) await markMain(shop, key, heir.id);
  });
}

/** Makes the value the main item. It never refuses: a full list loses its oldest other item. */
export async function rememberContact(
  shop: Shop,
  key: ListKey,
  value: ContactValue,
): Promise<void> {
  await changeList(shop, key, async (shop) => {
    const id = (await findTwin(shop, key, value)) ?? (await insertContact(shop, key, value, false));
    const list = await readList(shop, key);
    const oldest = list.findLast((contact) => !contact.is_main);
    if (oldest && list.length > MOST_CONTACTS) {
      await shop.db('account_contacts').where({ id: oldest.id }).delete();
    }
    await markMain(shop, key, id);
  });
}
