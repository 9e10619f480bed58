import { defineJob, queueJob } from '../../platform/jobs';
import { DownloadFailure, downloadPicture } from '../../providers/picture-download';
import { saveCategory } from '../catalog';
import { continueChange, findChange } from '../journal';
import type { Shop } from '../shop';
import { type Download, MOST_ATTEMPTS, delayAfter, fetchPicture } from './fetch-pictures';

interface CategoryPictureJob {
  id: number;
  address: string;
  attempt: number;
  changeId?: number;
}

export async function wantCategoryPicture(shop: Shop, id: number, address: string): Promise<void> {
  const job: CategoryPictureJob = { id, address, attempt: 1, changeId: shop.changeId };
  await queueJob(shop, 'imports.categoryPicture', job);
}

/** Not once the category has a picture, is gone, or its import has been undone. */
async function isWanted(shop: Shop, { id, changeId }: CategoryPictureJob): Promise<boolean> {
  const change = changeId === undefined ? undefined : await findChange(shop, changeId);
  if (change?.state === 'undoing' || change?.state === 'undone') return false;
  return Boolean(await shop.db('categories').where({ id }).whereNull('picture').first('id'));
}

export async function fetchCategoryPicture(
  shop: Shop,
  job: CategoryPictureJob,
  download: Download = downloadPicture,
): Promise<void> {
  if (!(await isWanted(shop, job))) return;
  const result = await fetchPicture(shop, job.address, download);
  if (!(result instanceof DownloadFailure)) {
    const picture = { file: result.file, width: result.width, height: result.height };
    await continueChange(shop, job.changeId, async (shop) => {
      if (await isWanted(shop, job)) await saveCategory(shop, { id: job.id, fields: { picture } });
    });
  } else if (result.mayPass && job.attempt < MOST_ATTEMPTS) {
    const delay = delayAfter(job.attempt, result.retryAfterMs);
    await queueJob(
      shop,
      'imports.categoryPicture',
      { ...job, attempt: job.attempt + 1 },
      { delay },
    );
  } else {
    shop.log.warn({ categoryId: job.id, cause: result.message }, 'a picture was not imported');
  }
}

export const categoryPictureJob = defineJob('imports.categoryPicture', fetchCategoryPicture, {
  slow: true,
});
