import { DAY } from '../../common/dates';
import { sweepPictures } from '../../platform/images';
import { defineJob } from '../../platform/jobs';
import { hasOpenUpload } from './uploads';
import type { Shop } from '../shop';

/** A file that waits to be imported may name the shop's own pictures, as an export does. */
async function sweepUnlessImporting(shop: Shop): Promise<void> {
  if (!(await hasOpenUpload(shop))) await sweepPictures(shop);
}

export const picturesSweepJob = defineJob('pictures.sweep', sweepUnlessImporting, {
  every: DAY,
  slow: true,
});
