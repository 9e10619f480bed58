import type { Platform } from '../platform';
import { queueJob } from './queue';
import { dueIn } from './schedule';

/** Makes a recurring job due now, unless it is running. */
export async function hastenJob(platform: Platform, name: string): Promise<void> {
  await queueJob(platform, name, {}, { uniqueKey: name });
  await platform
    .db('jobs')
    .where({ unique_key: name })
    .where((idle) => void idle.where({ attempts: 0 }).orWhereNotNull('last_error'))
    .update(dueIn(platform, 0));
}
