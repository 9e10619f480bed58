import { unescape } from 'node:querystring';
import { isDeepStrictEqual } from 'node:util';
import type { ListQuery, Paged } from '../../common/lists';
import { type FieldErrors, conflict, found, invalidFields } from '../../common/refusal';
import { type FeedRules, SUPPLIER_FEEDS, neededFields } from '../../common/supplier-feeds';
import type { Task } from '../../common/tasks';
import { insertRow } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { sharesCredentials } from '../../providers/public-web';
import { type Shop, transact } from '../shop';
import { closeHeldRun } from './runs';
import type { SupplierFeed } from './types';
import { wish } from './wishes';

type Access = Pick<SupplierFeed, 'address' | 'username' | 'password'>;

export interface FeedDraft extends Access, Pick<SupplierFeed, 'name' | 'hours'> {
  item?: string;
  rules?: FeedRules;
}

export interface ListedFeed extends Pick<
  SupplierFeed,
  'id' | 'name' | 'hours' | 'failure' | 'started_at' | 'rules'
> {
  held_id: number | null;
}

const HELD_ID = `(select max(id) from supplier_feed_runs
  where feed_id = supplier_feeds.id and state = 'held') as held_id`;

export function findSupplierFeed({ db }: Shop, id: number): Promise<SupplierFeed | undefined> {
  return db('supplier_feeds').where({ id }).first();
}

export function listScheduledFeeds({ db }: Shop): Promise<SupplierFeed[]> {
  return db('supplier_feeds').where('hours', '>', 0).whereNotNull('rules').orderBy('id').select();
}

const LISTED = ['id', 'name', 'hours', 'failure', 'started_at', 'rules'];

export function pageSupplierFeeds({ db }: Shop, list: ListQuery): Promise<Paged<ListedFeed>> {
  const feeds = db('supplier_feeds').select<ListedFeed[]>([...LISTED, db.raw(HELD_ID)]);
  return readListPage(feeds, list, { sorts: { name: 'name' }, order: 'id', search: ['name'] });
}

export async function supplierFeedTasks({ db }: Shop): Promise<Task[]> {
  const feeds = await db('supplier_feeds')
    .orderBy('id')
    .select<ListedFeed[]>([...LISTED, db.raw(HELD_ID)]);
  return feeds.flatMap(({ id, name, failure, held_id }) => {
    const task = (key: string, path: string): Task => ({
      phrase: { key: `admin-supplier-feeds.task.${key}`, values: { name } },
      deadline: null,
      path: `${SUPPLIER_FEEDS}/${id}/${path}`,
    });
    return [
      ...(held_id ? [task('held', `runs/${held_id}`)] : []),
      ...(failure ? [task('failed', 'runs')] : []),
    ];
  });
}

/** Credentials in the address move to their own fields. A stored password never follows to another host. */
function accessOf(draft: FeedDraft, stored?: SupplierFeed): Access {
  const url = URL.canParse(draft.address) ? new URL(draft.address) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw invalidFields({ address: 'admin-supplier-feeds.badAddress' });
  const username = unescape(url.username) || draft.username;
  const typed = unescape(url.password) || draft.password;
  Object.assign(url, { username: '', password: '' });
  if (typed && !username) throw invalidFields({ username: 'fields.required' });
  const access = { address: url.href, username, password: typed };
  if (typed || !username || !stored?.password) return access;
  if (!sharesCredentials(new URL(stored.address), url))
    throw invalidFields({ password: 'admin-supplier-feeds.passwordAgain' });
  return { ...access, password: stored.password };
}

function checkRules(rules: FeedRules): void {
  const faults: FieldErrors = {};
  if (rules.take.length === 0 && rules.newGoods === 'skip') faults['take'] = 'fields.required';
  for (const field of neededFields(rules)) {
    if (!rules.map[field]) faults[`map_${field}`] = 'admin-supplier-feeds.needed';
  }
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
}

async function changeFeed(shop: Shop, stored: SupplierFeed, draft: FeedDraft): Promise<void> {
  const { id } = stored;
  const { name, hours, item = stored.item } = draft;
  const access = accessOf(draft, stored);
  const isMoved = access.address !== stored.address || item !== stored.item;
  const hasNewAccess = access.username !== stored.username || access.password !== stored.password;
  // Elements that were chosen in another item mean nothing in this one.
  const rules = item === stored.item ? (draft.rules ?? stored.rules) : null;
  if (rules) checkRules(rules);
  const feed = shop.db('supplier_feeds').where({ id });
  await feed.clone().update({ name, hours, item, ...access });
  const hasNewRules = !isDeepStrictEqual(rules, stored.rules);
  if (isMoved || hasNewRules) {
    const stated = rules && JSON.stringify(rules);
    await feed.update({ rules: stated, last_rows: null, last_matched: null });
    await closeHeldRun(shop, id, 'replaced');
  }
  if (isMoved || hasNewAccess) await wish(shop, id, 'look');
  else if (hasNewRules) await wish(shop, id, 'run');
}

/** An empty password keeps the stored one. New rules are tried at once, in a run that waits. */
export function saveSupplierFeed(shop: Shop, draft: FeedDraft, id?: number): Promise<number> {
  return transact(shop, async (shop) => {
    if (id !== undefined) {
      const stored = await shop.db('supplier_feeds').where({ id }).forUpdate().first();
      await changeFeed(shop, found(stored), draft);
      return id;
    }
    const { name, hours } = draft;
    const newId = await insertRow(shop.db, 'supplier_feeds', { name, hours, ...accessOf(draft) });
    await wish(shop, newId, 'look');
    return newId;
  });
}

/** The file's elements are read anew first, in case the supplier has changed them. */
export async function askForRun(shop: Shop, feed: SupplierFeed): Promise<void> {
  if (feed.wanted === 'apply') throw conflict('feed_busy', 'admin-supplier-feeds.busy');
  await wish(shop, feed.id, 'look');
}

/** The goods stay as they are. */
export async function deleteSupplierFeed({ db }: Shop, id: number): Promise<void> {
  await db('supplier_feeds').where({ id }).delete();
}
