import { unique } from '../../common/lists';
import { inEuros } from '../../common/money';
import type { InvoiceLine } from '../invoices';
import { type OrderLine, isInvoiced } from '../orders';
import { type RefundedLine, addedVatTotals, lineWorth } from '../pricing';
import { type Findings, sumOf } from './findings';
import type { Document, OrderFile } from './order-file';

/** The order of the entries does not matter. */
function areSame(one: unknown[][], other: unknown[][]): boolean {
  const textOf = (rows: unknown[][]): string => rows.map(String).sort().join(';');
  return textOf(one) === textOf(other);
}

/** A credit note is rounded together with the earlier ones, in its currency and in euros. */
function hasRightVat(document: Document, earlier: Document[]): boolean {
  const euro = document.exchange_rate ?? 1;
  const earlierLines = earlier.flatMap((note) => note.lines);
  const earlierTotals = earlier.flatMap((note) => note.vat_totals);
  const expected = addedVatTotals(earlierLines, document.lines).map(({ rate, net, vat, gross }) => {
    const before = sumOf(earlierTotals, (total) => (total.rate === rate ? total.vat : 0));
    return [rate, net, vat, gross, inEuros(before + vat, euro) - inEuros(before, euro)];
  });
  const totals = document.vat_totals;
  const found = totals.map(({ rate, net, vat, gross, vat_eur }) => [
    rate,
    net,
    vat,
    gross,
    vat_eur,
  ]);
  return (
    areSame(found, expected) &&
    document.vat === sumOf(totals, (total) => total.vat) &&
    document.vat_eur === sumOf(totals, (total) => total.vat_eur)
  );
}

function judgeOwnSums(document: Document, earlier: Document[], findings: Findings): void {
  const { lines, total, alignment } = document;
  const linesAddUp =
    lines.every((line) => line.total === lineWorth(line)) &&
    alignment === sumOf(lines, (line) => (line.kind === 'alignment' ? line.total : 0));
  findings.compareMoney(
    'documentTotal',
    total,
    sumOf(lines, (line) => line.total),
  );
  findings.require('documentLines', linesAddUp);
  findings.require('documentVat', hasRightVat(document, earlier));
}

/** Rates are left out: the invoice takes those of its own day. */
function billsExactly(billed: InvoiceLine[], lines: OrderLine[]): boolean {
  return areSame(
    billed.map((line) => [line.line_id, line.quantity, line.unit_price, line.discount]),
    lines.map((line) => [line.id, line.quantity, line.unit_price, line.discount]),
  );
}

type Amount = Pick<RefundedLine, 'line_id' | 'amount'>;

function amountsByLine(parts: Amount[]): number[][] {
  return unique(parts.map((part) => part.line_id))
    .map((id) => [id, sumOf(parts, (part) => (part.line_id === id ? part.amount : 0))])
    .filter(([, amount]) => amount !== 0);
}

/** A document that waits for its exchange rate counts as issued. */
function judgeRevision(file: OrderFile, revision: number, findings: Findings): void {
  const { order } = file;
  const lines = file.allLines.filter((line) => line.revision === revision);
  const issued = file.documents.filter((document) => document.revision === revision);
  const drafts = file.drafts.map((row) => row.content).filter((each) => each.revision === revision);
  const invoices = [...issued, ...drafts].flatMap((each) =>
    each.kind === 'invoice' ? [each] : [],
  );
  const notes = issued.filter((document) => document.kind === 'credit_note');
  const isCurrent = revision === order.revision;
  findings.compare('invoices', invoices.length, isCurrent && !isInvoiced(order) ? 0 : 1);

  const invoice = issued.find((document) => document.kind === 'invoice');
  for (const document of issued) {
    const own = findings.about(document.number);
    judgeOwnSums(document, notes.slice(0, Math.max(0, notes.indexOf(document))), own);
    const fits =
      document.kind === 'invoice'
        ? billsExactly(document.lines, lines)
        : document.corrects === invoice?.number;
    const isOfOrder =
      document.order_number === order.number && document.currency === order.currency;
    own.require('documentOrder', fits && isOfOrder);
  }
  if (isCurrent && invoice) findings.require('dueDay', invoice.due_on === order.due_on);
  if (invoices.length === 0) return;

  const noted = [
    ...notes.flatMap((note) => note.lines).map((line) => ({ ...line, amount: -line.total })),
    ...drafts.flatMap((draft) => (draft.kind === 'credit_note' ? draft.lines : [])),
  ];
  // A correction takes back the whole invoice of the revision that it replaces.
  const whole = lines.map((line) => ({ line_id: line.id, amount: lineWorth(line) }));
  const takenBack = isCurrent ? file.creditLines : whole;
  findings.require('creditNotes', areSame(amountsByLine(noted), amountsByLine(takenBack)));
}

export function judgeDocuments(file: OrderFile, findings: Findings): void {
  const papers = [...file.documents, ...file.drafts.map((row) => row.content)];
  for (const revision of unique([file.order, ...papers].map((each) => each.revision))) {
    judgeRevision(file, revision, findings);
  }
}
