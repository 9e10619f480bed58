/** The back office's pages of payment on invoice. They belong to the invoices. */
export const CREDIT_PATHS = {
  debtors: '/admin/invoices/debtors',
  open: '/admin/invoices/open',
  terms: '/admin/invoices/terms',
  groupTerms: '/admin/invoices/terms/groups',
  customerTerms: '/admin/invoices/terms/customers',
} as const;
