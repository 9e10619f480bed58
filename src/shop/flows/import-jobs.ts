import { PICTURE_JOB } from '../imports';
import type { ShopJobs } from '../shop';
import { fetchPictures } from './import-pictures';

export const importJobs: ShopJobs = {
  [PICTURE_JOB]: { slow: true, run: fetchPictures },
};
