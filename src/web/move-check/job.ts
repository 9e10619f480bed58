import { defineJob, queueJob } from '../../platform/jobs';
import { advanceCheck } from '../../shop/move-check';
import type { Shop } from '../../shop/shop';

/** One turn of a check. The routes are loaded only now, since other commands need none. */
export async function takeTurn(shop: Shop, id: number): Promise<boolean> {
  const { createTrial } = await import('./trial');
  return advanceCheck(shop, id, createTrial(shop));
}

async function workOnCheck(shop: Shop, job: { id: number }): Promise<void> {
  if (await takeTurn(shop, job.id)) await queueJob(shop, 'moveCheck.work', job);
}

export const moveCheckJob = defineJob('moveCheck.work', workOnCheck, { slow: true });
