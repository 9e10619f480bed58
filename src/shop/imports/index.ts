export { type ColumnChoice, columnChoices } from './column-choices';
export { exportProducts } from './export-products';
export { feedAddressImport } from './feed-addresses';
export { importFile } from './import-file';
export { redirectImport } from './import-redirects';
export { statementImport } from './import-statement';
export { importJobs } from './jobs';
export { refusedRowsCsv } from './refused-rows';
export { runImport } from './run';
export { pictureJobs } from './sweep-pictures';
export type {
  ImportChoices,
  ImportOptions,
  ImportProgress,
  ImportReport,
  ProductChange,
  ProductFigures,
} from './types';
export { deleteUpload, receiveUpload } from './upload-files';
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
