import type { Platform } from '../platform';
import type { JobName } from './define';
import { queueStoredJob } from './queue';
import { dueIn } from './schedule';

/** Makes a recurring job due now, unless it is running. */
export async function hastenJob(platform: Platform, name: JobName): Promise<void> {
  await queueStoredJob(platform, name, {}, { uniqueKey: name });
  await platform
    .db('jobs')
    .where({ unique_key: name })
    .where((idle) => void idle.where({ attempts: 0 }).orWhereNotNull('last_error'))
    .update(dueIn(platform, 0));
}
