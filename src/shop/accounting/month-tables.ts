import type { Month, MonthTable } from '../../common/accounting';
import { type Address, fullName } from '../../common/addresses';
import { dayOf } from '../../common/dates';
import { paymentName } from '../../common/delivery';
import { GIFT_CARD_SOURCE } from '../../common/gift-cards';
import { toMajor } from '../../common/money';
import type { Translate } from '../../common/phrases';
import { CSV_START, type Cell, writeCsvRows } from '../../formats/tables';
import { type CardMonth, readCardMonths } from './month-gift-cards';
import { type BookedPayment, readPayments } from './month-payments';
import { type UnpaidInvoice, readUnpaidInvoices } from './unpaid-invoices';
import { type VatRow, summariseVat } from './vat-summary';
import { DIRECT_SOURCES } from '../payments';
import type { Shop } from '../shop';

/** One list of documents serves all the files of a download, so that they agree. */
export interface MonthBooks {
  shop: Shop;
  t: Translate;
  month: Month;
  documentIds: number[];
}

/** By the key of its head under `admin-accounting.column.`. */
type Columns<Row> = Record<string, (row: Row) => Cell>;

/** What Excel splits at in Slovakia and Czechia. */
const SEPARATOR = ';';

async function* writeTable<Row>(
  t: Translate,
  columns: Columns<Row>,
  batches: AsyncIterable<Row[]>,
): AsyncGenerator<string> {
  const head = Object.keys(columns).map((key) => t(`admin-accounting.column.${key}`));
  yield CSV_START + writeCsvRows([head], SEPARATOR);
  const cells = Object.values(columns);
  for await (const rows of batches) {
    yield writeCsvRows(
      rows.map((row) => cells.map((cell) => cell(row))),
      SEPARATOR,
    );
  }
}

function nameOf(buyer: Address): string {
  return buyer.companyName || fullName(buyer);
}

function vatColumns(t: Translate): Columns<VatRow> {
  return {
    regime: (row) => t(`admin-accounting.regime.${row.regime}`),
    country: (row) => row.country.toUpperCase(),
    rate: (row) => row.rate ?? t(`admin-accounting.${row.isGiftCards ? 'giftCards' : 'alignment'}`),
    currency: (row) => row.currency,
    net: (row) => toMajor(row.net),
    vat: (row) => toMajor(row.vat),
    gross: (row) => toMajor(row.net + row.vat),
    netInEuros: (row) => (row.netInEuros === null ? null : toMajor(row.netInEuros)),
    vatInEuros: (row) => toMajor(row.vatInEuros),
  };
}

/** A gateway's id or the bank's. The key of a staff member's form would tell an accountant nothing. */
function referenceOf(payment: BookedPayment): string {
  return payment.bank_reference ?? (payment.staff_id === null ? payment.external_id : '');
}

function paymentColumns(t: Translate): Columns<BookedPayment> {
  return {
    day: (row) => dayOf(row.created_at),
    order: (row) => row.order_number,
    documents: (row) => row.documents.join(' '),
    buyer: (row) => nameOf(row.buyer),
    amount: (row) => toMajor(row.amount),
    currency: (row) => row.currency,
    source: ({ source }) =>
      [...DIRECT_SOURCES, GIFT_CARD_SOURCE].includes(source)
        ? t(`admin-orders.source.${source}`)
        : source,
    externalId: referenceOf,
  };
}

function unpaidColumns(t: Translate): Columns<UnpaidInvoice> {
  return {
    invoice: ({ invoice }) => invoice.number,
    issuedOn: ({ invoice }) => invoice.issued_on,
    order: ({ invoice }) => invoice.order_number,
    buyer: ({ invoice }) => nameOf(invoice.buyer),
    payment: ({ invoice }) => paymentName(t, invoice.payment),
    gross: ({ invoice }) => toMajor(invoice.total),
    owed: ({ owed }) => toMajor(owed),
    currency: ({ invoice }) => invoice.currency,
    dueOn: ({ invoice }) => invoice.due_on,
  };
}

/** Without codes: the file leaves the shop. */
const CARD_COLUMNS: Columns<CardMonth> = {
  card: ({ card }) => card.id,
  issuedOn: ({ card }) => dayOf(card.created_at),
  order: ({ card }) => card.order_number,
  currency: ({ card }) => card.currency,
  opening: (row) => toMajor(row.opening),
  issued: (row) => toMajor(row.issued),
  spent: (row) => toMajor(row.spent),
  voided: (row) => toMajor(row.voided),
  closing: (row) => toMajor(row.closing),
  blockedOn: ({ card }) => card.blocked_at && dayOf(card.blocked_at),
};

async function* readVatRows({ shop, documentIds }: MonthBooks): AsyncGenerator<VatRow[]> {
  yield (await summariseVat(shop, documentIds)).rows;
}

export function writeMonthTable(books: MonthBooks, table: MonthTable): AsyncGenerator<string> {
  const { shop, t, month } = books;
  if (table === 'vat') return writeTable(t, vatColumns(t), readVatRows(books));
  if (table === 'gift-cards') return writeTable(t, CARD_COLUMNS, readCardMonths(shop, month));
  if (table === 'unpaid') return writeTable(t, unpaidColumns(t), readUnpaidInvoices(shop, month));
  const kind = table === 'payments' ? 'receipt' : 'refund';
  return writeTable(t, paymentColumns(t), readPayments(shop, month, kind));
}
