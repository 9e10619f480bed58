import { HOUR } from '../common/dates';
import { CLOCK_TOLERANCE } from './clock';
import { onlyRow } from './database';
import { sweepRows } from './database/batches';
import { defineJob } from './jobs';
import type { Platform } from './platform';
import { sha256 } from './tokens';

/** How often something may happen for one subject, such as a phone number, in all processes. */
export interface Allowance {
  name: string;
  times: number;
  /** Milliseconds from the first use until the count starts again. */
  per: number;
}

function keyOf(allowance: Allowance, subject: string): string {
  return sha256(`${allowance.name} ${subject}`);
}

/** Counts one use, and says whether it was still within the allowance. */
export async function spendAllowance(
  { db, clock }: Platform,
  allowance: Allowance,
  subject: string,
): Promise<boolean> {
  const now = clock.now();
  const ends = now + allowance.per;
  // A period that ends later than a new one would was begun by a clock that was ahead.
  const isRunning = db.raw('allowances.expires_at > ? and allowances.expires_at <= ?', [
    now,
    ends + CLOCK_TOLERANCE,
  ]);
  const rows = await db('allowances')
    .insert({ key: keyOf(allowance, subject), used: 1, expires_at: ends })
    .onConflict('key')
    .merge({
      used: db.raw('case when ? then allowances.used + 1 else 1 end', [isRunning]),
      expires_at: db.raw('case when ? then allowances.expires_at else ? end', [isRunning, ends]),
    })
    .returning('used');
  return onlyRow(rows).used <= allowance.times;
}

/** To count only failures, spend first and give back on success: parallel tries then count too. */
export async function returnAllowance(
  { db }: Platform,
  allowance: Allowance,
  subject: string,
): Promise<void> {
  await db('allowances')
    .where({ key: keyOf(allowance, subject) })
    .where('used', '>', 0)
    .decrement('used');
}

async function sweepAllowances({ db, clock }: Platform): Promise<void> {
  await sweepRows(db, { table: 'allowances', key: 'key' }, (allowances) =>
    allowances.where('expires_at', '<=', clock.now()),
  );
}

export const allowancesSweepJob = defineJob('allowances.sweep', sweepAllowances, {
  every: 6 * HOUR,
});
