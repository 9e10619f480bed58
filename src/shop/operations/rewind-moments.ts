/**
 * Features note when they last did something, and wait from then. Noted by a clock that was ahead,
 * such a moment would stop them until it comes. The dates of orders and documents are records, and
 * stay as they were written.
 */
import { DAY, HOUR, type Instant } from '../../common/dates';
import { CLOCK_TOLERANCE } from '../../platform/clock';
import { defineJob } from '../../platform/jobs';
import { resumeChecks } from '../gateways';
import type { Shop } from '../shop';
import { LEASE, LONGEST_PAUSE } from '../webhooks';

interface Moment {
  table: string;
  column: string;
  /** How far in the future it may rightly lie. */
  lead?: number;
  /** What it becomes, if not the present. */
  becomes?(now: Instant): Instant | null;
}

const MOMENTS: Moment[] = [
  { table: 'backups', column: 'started_at' },
  { table: 'bank_feeds', column: 'read_at', becomes: () => null },
  { table: 'branch_refreshes', column: 'refreshed_at', becomes: (now) => now - DAY },
  { table: 'e_invoices', column: 'queued_at' },
  { table: 'feeds', column: 'building_until', lead: HOUR, becomes: () => null },
  { table: 'feeds', column: 'built_at' },
  { table: 'feeds', column: 'changed_at' },
  { table: 'jobs', column: 'created_at' },
  { table: 'packets', column: 'created_at' },
  { table: 'reminder_recipients', column: 'reminded_at' },
  { table: 'supplier_feeds', column: 'started_at' },
  { table: 'uploads', column: 'created_at' },
  { table: 'webhooks', column: 'busy_until', lead: LEASE },
  { table: 'webhooks', column: 'rests_until', lead: LONGEST_PAUSE },
  { table: 'webhook_deliveries', column: 'next_at', lead: LONGEST_PAUSE },
];

async function rewindMoments(shop: Shop): Promise<void> {
  const { db, clock } = shop;
  const now = clock.now();
  const future = now + CLOCK_TOLERANCE;
  for (const { table, column, lead = 0, becomes } of MOMENTS) {
    const ahead = db(table).where(column, '>', future + lead);
    if (await ahead.clone().first(column))
      await ahead.update({ [column]: becomes ? becomes(now) : now });
  }
  // It would vouch for days that have not come, and transfers would be cancelled on its word.
  await db('statement_coverage').where('read_at', '>', future).delete();
  await resumeChecks(shop);
}

export const clockRewindJob = defineJob('clock.rewind', rewindMoments, { every: HOUR });
