export { documentFile } from './document-file';
export { sapiAccessOf } from './e-invoices/provider';
export { eInvoicesSendJob } from './e-invoices/send';
export {
  type EInvoiceStanding,
  eInvoiceStanding,
  endEInvoices,
  resendEInvoice,
} from './e-invoices/staff-steps';
export { eInvoiceTasks } from './e-invoices/tasks';
export { hasBusinessBuyer, listDocumentIds } from './month-documents';
export { monthFile } from './month-file';
export { type OssWarning, findOssWarning } from './oss-limit';
export {
  type DocumentBase,
  readDocumentBases,
  type VatRow,
  type VatSummary,
  summariseVat,
} from './vat-summary';
