export { categoryPictureJob } from './category-pictures';
export { type ColumnChoice, columnChoices } from './column-choices';
export { fitStock } from './convert-item';
export { exportProducts, readCatalogItems } from './export-products';
export { feedAddressImport } from './feed-addresses';
export { importsPicturesJob } from './fetch-pictures';
export { importOfCatalog } from './import-catalog';
export { requireImportRights } from './import-rights';
export { importFile } from './import-file';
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
export { deleteUpload, importsSweepJob, receiveUpload, withScratchSource } from './upload-files';
export {
  type ListedUpload,
  type Upload,
  type UploadPreview,
  type UploadState,
  findUpload,
  isRunnable,
  isUndecided,
  pageUploads,
  queuePreview,
  queueRun,
} from './uploads';
export { importsWorkJob } from './work-on-upload';
export { countriesWithReviews, heurekaReviewsJob, readHeurekaExport } from './heureka-reviews';
export { type ProductFinder, openProductFinder } from './product-finder';
export { writingPicturesJob } from './writing-pictures';
