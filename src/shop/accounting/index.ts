export { documentFile } from './document-file';
export { listDocumentIds } from './month-documents';
export { monthFile } from './month-file';
export { type OssWarning, findOssWarning } from './oss-limit';
export { type VatRow, type VatSummary, summariseVat } from './vat-summary';
