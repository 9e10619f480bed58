import { DAY, HOUR, type Instant } from '../common/dates';
import { selectRows } from './database';
import { sweepRows } from './database/batches';
import { defineJob } from './jobs';
import { type Platform, transact } from './platform';
import { seal, unseal } from './sealed-notes';
import { sha256 } from './tokens';

const KEPT_FOR = 7 * DAY;

/** One form, sent by one visitor with one set of values. */
export interface Sending {
  /** The one-time key of the page that the form stood on. */
  key: string;
  /** The key and all the rest. It is never stored, and seals the outcome. */
  secret: string;
}

function rowOf({ secret }: Sending): { id: string } {
  return { id: sha256(secret) };
}

/** Whether this is the first time. A second transaction waits here for the first one's end. */
export async function claimSending({ db, clock }: Platform, sending: Sending): Promise<boolean> {
  const added = await db('form_sendings')
    .insert({ ...rowOf(sending), key_hash: sha256(sending.key), created_at: clock.now() })
    .onConflict('id')
    .ignore()
    .returning('id');
  return added.length > 0;
}

export async function releaseSending({ db }: Platform, sending: Sending): Promise<void> {
  await db('form_sendings').where(rowOf(sending)).delete();
}

/** The page's earlier sendings are forgotten: 5, then 6, then 5 again must end at 5. */
export function settleSending(outer: Platform, sending: Sending, outcome: unknown): Promise<void> {
  const sealed = seal(sending.secret, outcome);
  return transact(outer, async ({ db }) => {
    await db('form_sendings')
      .where({ key_hash: sha256(sending.key) })
      .whereNotNull('outcome')
      .delete();
    await db('form_sendings').where(rowOf(sending)).update({ outcome: sealed });
  });
}

/** It has no outcome while its request is under way. */
export async function findSending<Outcome>(
  { db }: Platform,
  sending: Sending,
): Promise<{ sentAt: Instant; outcome?: Outcome } | undefined> {
  const row = await db('form_sendings').where(rowOf(sending)).first('created_at', 'outcome');
  if (!row) return undefined;
  const outcome = row.outcome ? unseal<Outcome>(sending.secret, row.outcome) : undefined;
  return { sentAt: row.created_at, outcome };
}

export async function isKeySpent({ db }: Platform, key: string): Promise<boolean> {
  const sql = 'select id from form_sendings where key_hash = ? limit 1';
  return (await selectRows(db, sql, [sha256(key)])).length > 0;
}

async function sweepSendings({ db, clock }: Platform): Promise<void> {
  await sweepRows(db, { table: 'form_sendings' }, (sendings) =>
    sendings.where('created_at', '<=', clock.now() - KEPT_FOR),
  );
}

export const formsSweepKeysJob = defineJob('forms.sweepKeys', sweepSendings, { every: 6 * HOUR });
