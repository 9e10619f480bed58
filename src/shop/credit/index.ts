export { type Credit, findCredit, limitFault, sumCreditUsed } from './limit';
export {
  type AgedDebt,
  type Debtor,
  type OpenInvoice,
  findOpenInvoices,
  listOpenInvoices,
  pageDebtors,
  pageOpenInvoices,
  selectBilled,
  selectOverdue,
  sumDebts,
} from './open-invoices';
export {
  type CreditTerms,
  type CustomerTerms,
  type GroupTerms,
  type OwnTerms,
  type TermsKey,
  findCreditTerms,
  findGroupTerms,
  findOwnTerms,
  listGroupTerms,
  pageCustomerTerms,
  saveCreditTerms,
} from './terms';
