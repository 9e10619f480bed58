import { HOUR } from '../../../common/dates';
import { PICTURE_JOB, UPLOAD_JOB, sweepUploads } from '../../imports';
import type { ShopJobs } from '../../shop';
import { fetchPictures } from '../imports/pictures';
import { workOnUpload } from '../imports/upload';

export const importJobs: ShopJobs = {
  [PICTURE_JOB]: { slow: true, run: fetchPictures },
  [UPLOAD_JOB]: { slow: true, run: workOnUpload },
  'imports.sweep': { every: 6 * HOUR, slow: true, run: sweepUploads },
};
