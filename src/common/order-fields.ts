/** The two optional parts of the order form. */
export const COMPANY_FIELDS = ['companyName', 'companyNumber', 'companyTaxNumber', 'companyVat'];
export const INVOICE_FIELDS = [
  'invoiceName',
  'invoiceNumber',
  'invoiceTaxNumber',
  'invoiceVat',
  'invoiceStreet',
  'invoiceTown',
  'invoiceZip',
];
