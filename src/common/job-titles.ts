/** Staff know a job by the work that it is part of. The first pattern that fits its name decides. */
const WORKS: Record<string, RegExp> = {
  cleaning: /sweep/,
  mail: /^mail\.|^security\.|^gift-cards\.|^orders\.(mail|notice|digest)/,
  backups: /^backups\./,
  bank: /^bank\./,
  books: /^books\./,
  branches: /^branches\./,
  carts: /^carts\./,
  ecomail: /^ecomail\./,
  eInvoices: /^einvoices\./,
  invoices: /^invoices\.issue/,
  rates: /^invoices\.rates/,
  feeds: /^feeds\./,
  payments: /^gateways\.poll/,
  refunds: /^gateways\..*refund/,
  reminders: /^payments\./,
  heureka: /^heureka\./,
  imports: /^(imports|moves|moveCheck)\./,
  parcels: /^parcels\.|^orders\.deliver/,
  points: /^points\./,
  products: /^products\./,
  sales: /^sales\./,
  statistics: /^(reports|redirects)\./,
  reviews: /^reviews\./,
  search: /^search\./,
  supplierFeeds: /^supplierFeeds\./,
  undo: /^undo\./,
  watchdogs: /^watchdogs\./,
  upkeep: /^(clock|integrations|jobs)\./,
};

/** A translation key. */
export function jobTitle(name: string): string {
  const [work = 'other'] = Object.entries(WORKS).find(([, names]) => names.test(name)) ?? [];
  return `admin-operations.job.${work}`;
}
