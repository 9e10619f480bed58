/**
 * What follows from a change to a large family would hold the database too long for one
 * transaction. It is worked out in steps straight after the commit, before the caller goes on.
 */
import { MINUTE } from '../../common/dates';
import { chunk } from '../../common/lists';
import { restBetweenSteps } from '../../platform/database/batches';
import { defineJob, queueJob } from '../../platform/jobs';
import { afterCommit } from '../../platform/platform';
import { listFamilyVariantIds, settleSomeVariants } from '../catalog';
import { indexLargeFamily } from '../search';
import { continueChange, recordRows } from '../journal';
import type { Shop } from '../shop';

/** `search` suffices after a change to variants that cannot affect their siblings. */
export type FollowUp = 'everything' | 'search' | 'later';

const SETTLED_IN_A_STEP = 100;

export async function settleInSteps(
  shop: Shop,
  { id, changeId }: { id: number; changeId?: number },
): Promise<void> {
  for (const ids of chunk(await listFamilyVariantIds(shop, id), SETTLED_IN_A_STEP)) {
    await restBetweenSteps();
    await continueChange(shop, changeId, (shop) =>
      recordRows(shop, 'product', { ids }, (shop) => settleSomeVariants(shop, id, ids)),
    );
  }
  await indexLargeFamily(shop, id);
}

/** Call it in the transaction of the change. The job makes up for steps that a crash cuts off. */
export async function followUpFamily(shop: Shop, id: number, followUp: FollowUp): Promise<void> {
  const family = { id, changeId: shop.changeId };
  await queueJob(shop, 'products.family', family, { delay: MINUTE, uniqueKey: `family ${id}` });
  if (followUp === 'everything') await afterCommit(shop, (shop) => settleInSteps(shop, family));
  if (followUp === 'search') await afterCommit(shop, (shop) => indexLargeFamily(shop, id));
}

export async function settleFamiliesInSteps(shop: Shop, ids: Iterable<number>): Promise<void> {
  for (const id of ids) await settleInSteps(shop, { id, changeId: shop.changeId });
}

export const productsFamilyJob = defineJob('products.family', settleInSteps);
