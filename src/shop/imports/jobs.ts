import { HOUR } from '../../common/dates';
import { PICTURE_JOB } from './pictures';
import { UPLOAD_JOB } from './uploads';
import { sweepUploads } from './upload-files';
import type { ShopJobs } from '../shop';
import { fetchPictures } from './fetch-pictures';
import { workOnUpload } from './work-on-upload';

export const importJobs: ShopJobs = {
  [PICTURE_JOB]: { slow: true, run: fetchPictures },
  [UPLOAD_JOB]: { slow: true, run: workOnUpload },
  'imports.sweep': { every: 6 * HOUR, slow: true, run: sweepUploads },
};
