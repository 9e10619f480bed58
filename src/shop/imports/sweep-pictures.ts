import { DAY } from '../../common/dates';
import { sweepPictures } from '../../platform/images';
import { hasOpenUpload } from './uploads';
import type { Shop, ShopJobs } from '../shop';

/** A file that waits to be imported may name the shop's own pictures, as an export does. */
async function sweepUnlessImporting(shop: Shop): Promise<void> {
  if (!(await hasOpenUpload(shop))) await sweepPictures(shop);
}

export const pictureJobs: ShopJobs = {
  'pictures.sweep': { every: DAY, slow: true, run: sweepUnlessImporting },
};
