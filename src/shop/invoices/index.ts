export { type CreditDraft, type InvoiceDraft, draftInvoice } from './compose';
export {
  E_INVOICE_SERVICE,
  type EInvoice,
  changeEInvoice,
  findCorrectedEInvoice,
  findEInvoice,
  findEarlierTaxNumber,
  hasEInvoiceProvider,
  listEInvoiceStates,
  noteEInvoiceSent,
} from './e-invoices';
export { findExchangeRate, saveExchangeRate, storePublishedRates } from './exchange-rates';
export { findInvoice, listInvoices, withInvoicedVat } from './find-invoices';
export { issueCreditNote, issueDrafts, issueInvoice } from './issue';
export { type ListedInvoice, listInvoiceMonths, listInvoicesForStaff } from './list-invoices';
export { type NumberSeries, listNumberSeries, saveNumberSeries } from './number-series';
export { formatNumber } from './numbering';
export type { CreditReason, Invoice, InvoiceLine, InvoiceSeller, InvoiceVatTotal } from './types';
export { hasWaitingDocuments, listWaitingDocuments } from './waiting';
