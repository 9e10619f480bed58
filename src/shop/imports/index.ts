export { categoryPictureJob } from './category-pictures';
export { type ColumnChoice, columnChoices } from './column-choices';
export { fitStock } from './convert-item';
export { exportProducts, readCatalogItems } from './export-products';
export { feedAddressImport } from './feed-addresses';
export { importsPicturesJob } from './fetch-pictures';
export { importOfCatalog } from './import-catalog';
export { requireImportRights } from './import-rights';
export { importFile, recogniseImport } from './import-file';
export { redirectImport } from './import-redirects';
export { statementImport } from './import-statement';
export { refusedRowsCsv } from './refused-rows';
export { type CollectedFindings, collectFindings, runImport } from './run';
export { saveCatalogItem } from './save-item';
export { Spool } from './spool';
export { picturesSweepJob } from './sweep-pictures';
export type {
  ImportChoices,
  ImportOptions,
  ImportProgress,
  ImportReport,
  ProductChange,
  ProductFigures,
  RecognisedImport,
} from './types';
export {
  LARGEST_UPLOAD,
  type SentFile,
  deleteUpload,
  importsSweepJob,
  receiveUpload,
  storeUpload,
  withScratchSource,
  withUploadedSource,
} from './upload-files';
export {
  type ListedUpload,
  type MovePart,
  type Upload,
  type UploadPreview,
  type UploadState,
  findUpload,
  isRunnable,
  isUndecided,
  listMoveUploads,
  pageUploads,
  queuePreview,
  queueRun,
  updateUpload,
} from './uploads';
export { MOST_ATTEMPTS, importsWorkJob, phraseOf, workOnUpload } from './work-on-upload';
export { countriesWithReviews, heurekaReviewsJob, readHeurekaExport } from './heureka-reviews';
export { type ProductFinder, openProductFinder } from './product-finder';
export { writingPicturesJob } from './writing-pictures';
