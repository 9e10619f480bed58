import type { Knex } from 'knex';
import type { Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { fold } from '../../common/text';
import { readListPage } from '../database/listing';
import type { Platform } from '../platform';
import type { JobName, NoPayload, PayloadOf } from './define';
import { dueIn } from './schedule';

export interface JobOptions {
  /** A set time. For a wait from now give `delay`, which a wrong clock cannot stretch. */
  runAt?: Instant;
  delay?: number;
  /** While a job with this key is queued, running or failed, another one is not added. */
  uniqueKey?: string;
}

type JobArguments<Payload> = NoPayload extends Payload
  ? [payload?: Payload, options?: JobOptions]
  : [payload: Payload, options?: JobOptions];

/** Queue a job in the transaction that causes it: both happen, or neither. */
export function queueJob<Name extends JobName>(
  platform: Platform,
  name: Name,
  ...[payload, options]: JobArguments<PayloadOf<Name>>
): Promise<void> {
  return queueStoredJob(platform, name, payload, options);
}

/** For a name and a payload that were checked before they were stored. */
export async function queueStoredJob(
  platform: Platform,
  name: string,
  payload: unknown = {},
  options: JobOptions = {},
): Promise<void> {
  const { db, clock } = platform;
  const { runAt, delay = 0 } = options;
  const job = {
    name,
    payload: JSON.stringify(payload),
    unique_key: options.uniqueKey ?? null,
    ...(runAt === undefined ? dueIn(platform, delay) : { run_at: runAt, scheduled_at: null }),
    created_at: clock.now(),
  };
  await db('jobs').insert(job).onConflict('unique_key').ignore();
}

export interface TroubledJob {
  id: number;
  name: string;
  attempts: number;
  last_error: string;
  /** Set once the job has run out of attempts. */
  failed_at: Instant | null;
  run_at: Instant;
}

/** Jobs whose last attempt failed, whether or not they will be tried again. */
function selectTroubled({ db }: Platform): Knex.QueryBuilder {
  return db('jobs')
    .whereNotNull('last_error')
    .select('id', 'name', 'attempts', 'last_error', 'failed_at', 'run_at');
}

export async function listTroubledJobs(platform: Platform, limit = 100): Promise<TroubledJob[]> {
  return (await selectTroubled(platform).orderBy('id').limit(limit)) as TroubledJob[];
}

/** Staff see a job under its title, so a search that fits titles finds those jobs. */
export async function pageTroubledJobs(
  platform: Platform,
  list: ListQuery,
  titleOf: (name: string) => string,
): Promise<Paged<TroubledJob>> {
  const names = await platform.db('jobs').whereNotNull('last_error').distinct().pluck('name');
  const titled = names.filter((name) => fold(titleOf(name)).includes(fold(list.search)));
  const rules = { sorts: { name: 'name', time: 'coalesce(failed_at, run_at)' }, order: 'id' };
  const query = selectTroubled(platform);
  return titled.length > 0
    ? readListPage(query.whereIn('name', titled), list, rules)
    : readListPage(query, list, { ...rules, search: ['name', 'last_error'] });
}

export async function retryJob(platform: Platform, id: number): Promise<void> {
  await platform
    .db('jobs')
    .where({ id })
    .whereNotNull('last_error')
    .update({ failed_at: null, attempts: 0, ...dueIn(platform, 0) });
}

export async function discardJob({ db }: Platform, id: number): Promise<void> {
  await db('jobs').where({ id }).whereNotNull('failed_at').delete();
}
