import type { Knex } from 'knex';
import type { Instant } from '../../common/dates';
import { type ListQuery, type Paged, isPresent } from '../../common/lists';
import type { Translate } from '../../common/phrases';
import { fold } from '../../common/text';
import { containsPattern } from '../../platform/database';
import { foldedSql, readListPage, searchedWords } from '../../platform/database/listing';
import { narrowSearch } from '../../platform/database/trigrams';
import type { Shop } from '../shop';

export interface LogEntry {
  /** Null for a command, and after the account was erased. */
  email: string | null;
  /** The name of the API token that did it. */
  token: string | null;
  action: string;
  subject: string;
  /** The e-mail of the account that the subject names by its id, until that is erased. */
  customer?: string;
  detail: string;
  path: string;
  createdAt: Instant;
}

/** How the log is read: an entry stores keys and names, and is searched by the words shown. */
export interface LogWording {
  t: Translate;
  /** What a detail holds where it is shown with this folded word. */
  storedNamesOf: (word: string) => string[];
}

function entriesOf(
  { db }: Shop,
  actions: string[],
  staffIds: number[],
  tokenIds: number[],
): Knex.QueryBuilder | undefined {
  if (actions.length + staffIds.length + tokenIds.length === 0) return undefined;
  return db('staff_log')
    .whereIn('action', actions)
    .orWhereIn('staff_id', staffIds)
    .orWhereIn('token_id', tokenIds);
}

/** Actions are stored as keys, so a word also finds those whose translation holds it. */
async function matchWords(
  shop: Shop,
  query: Knex.QueryBuilder,
  words: string[],
  { t, storedNamesOf }: LogWording,
): Promise<void> {
  const { db } = shop;
  const actions = await db('staff_log').distinct().pluck('action');
  const staff = await db('accounts')
    .whereIn('id', db('staff_log').distinct('staff_id'))
    .select('id', 'email');
  const tokens = await db('api_tokens').select('id', 'name');
  const index = { index: 'staff_log_trigrams', idColumn: 'staff_log.id' } as const;
  const onlyInText: string[] = [];
  for (const word of words) {
    const keys = actions.filter((action) => fold(t(action)).includes(word));
    const staffIds = staff.filter(({ email }) => fold(email).includes(word)).map(({ id }) => id);
    const tokenIds = tokens.filter(({ name }) => fold(name).includes(word)).map(({ id }) => id);
    const others = entriesOf(shop, keys, staffIds, tokenIds);
    const alternatives = storedNamesOf(word);
    if (others || alternatives.length > 0)
      await narrowSearch(db, query, { ...index, others, alternatives }, word);
    else onlyInText.push(word);
    void query.where((either) => {
      void either
        .whereIn('action', keys)
        .orWhereIn('staff_id', staffIds)
        .orWhereIn('token_id', tokenIds);
      for (const column of ['subject', 'detail']) {
        void either.orWhereRaw(`${foldedSql(query, column)} like ? escape '\\'`, [
          containsPattern(word),
        ]);
      }
      for (const name of alternatives) {
        void either.orWhereRaw("detail like ? escape '\\'", [containsPattern(name)]);
      }
    });
  }
  await narrowSearch(db, query, index, onlyInText.join(' '));
}

function accountIdOf({ subject, path }: LogEntry): number | undefined {
  const id = /^\/admin\/(?:customers|messages)\/(\d+)/.exec(path)?.[1];
  return id && subject === `#${id}` ? Number(id) : undefined;
}

async function withCustomers({ db }: Shop, entries: LogEntry[]): Promise<LogEntry[]> {
  const accounts = await db('accounts')
    .whereIn('id', entries.map(accountIdOf).filter(isPresent))
    .whereNull('erased_at')
    .select('id', 'email');
  return entries.map((entry) => ({
    ...entry,
    customer: accounts.find(({ id }) => id === accountIdOf(entry))?.email,
  }));
}

export async function listStaffLog(
  shop: Shop,
  list: ListQuery,
  wording: LogWording,
): Promise<Paged<LogEntry>> {
  // eslint-disable-next-line no-restricted-syntax -- Only an alias qualifies the first table.
  const query = shop
    .db('staff_log')
    .leftJoin('accounts', 'accounts.id', 'staff_id')
    .leftJoin('api_tokens', 'api_tokens.id', 'token_id')
    .select<LogEntry[]>(
      'email',
      'api_tokens.name as token',
      'action',
      'subject',
      'detail',
      'path',
      'staff_log.created_at as createdAt',
    );
  const words = searchedWords(list.search);
  if (words.length > 0) await matchWords(shop, query, words, wording);
  const { items, total } = await readListPage<LogEntry>(query, list, {
    sorts: { time: 'staff_log.id', email: "coalesce(email, api_tokens.name, '')" },
    order: 'staff_log.id desc',
  });
  return { items: await withCustomers(shop, items), total };
}
