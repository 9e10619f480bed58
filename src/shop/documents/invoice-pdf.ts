/** The contents follow § 74 of the Slovak VAT act 222/2004, and § 29 and § 45 of the Czech one. */
import { formatDate } from '../../common/dates';
import { paymentName } from '../../common/delivery';
import { giftCardsIn, isGiftCardLine } from '../../common/gift-cards';
import { formatQuantity } from '../../common/measures';
import type { Minor } from '../../common/money';
import type { Translate } from '../../common/phrases';
import type { PdfBlock, PdfFact, PdfTable } from '../../formats/pdf';
import { translator } from '../../platform/translations';
import type { Invoice, InvoiceLine, InvoiceVatTotal } from '../invoices';
import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import {
  type PdfFile,
  buyerParties,
  moneyWriter,
  paymentBlocks,
  sellerParty,
  sellerSmallPrint,
  writeShopPdf,
} from './stationery';
import { amountToPay } from './transfer';

interface Wording {
  invoice: Invoice;
  t: Translate;
  money: (amount: Minor) => string;
}

/** By the key of its head under `documents.table.`; a column that does not apply is false. */
type Columns<Row> = Record<string, false | ((row: Row) => string)>;

function tableOf<Row>(
  t: Translate,
  columns: Columns<Row>,
  rows: Row[],
  noteOf?: (row: Row) => string,
): PdfTable {
  const shown = Object.entries(columns).flatMap(([key, cell]) => (cell ? [{ key, cell }] : []));
  return {
    head: shown.map(({ key }) => t(`documents.table.${key}`)),
    rows: rows.map((row) => ({ cells: shown.map(({ cell }) => cell(row)), note: noteOf?.(row) })),
  };
}

function chargesVat({ tax_regime: regime }: Invoice): boolean {
  return regime === 'domestic' || regime === 'oss';
}

function percent(rate: number | null): string {
  return rate === null ? '–' : `${rate}\u00a0%`;
}

function linesTable({ invoice, t, money }: Wording): PdfTable {
  const lines = invoice.lines.filter((line) => line.kind !== 'alignment');
  const isTaxed = chargesVat(invoice);
  const isPayer = invoice.tax_regime !== 'none';
  const hasDiscount = lines.some((line) => line.discount !== 0);
  const columns: Columns<InvoiceLine> = {
    item: (line) => line.name,
    quantity: (line) => formatQuantity(line, invoice.language),
    unitNet: isPayer && ((line) => money(line.unit_net)),
    rate: isTaxed && ((line) => percent(line.vat_rate)),
    unitGross: isTaxed && ((line) => money(line.unit_price)),
    unitPrice: !isPayer && ((line) => money(line.unit_price)),
    discount: hasDiscount && ((line) => (line.discount === 0 ? '' : money(-line.discount))),
    [isTaxed ? 'gross' : 'total']: (line: InvoiceLine) => money(line.total),
  };
  return tableOf(t, columns, lines, (line) => line.code);
}

function vatTable({ invoice, t, money }: Wording): PdfTable | undefined {
  if (!chargesVat(invoice) || invoice.vat_totals.length === 0) return undefined;
  const euros = moneyWriter(invoice.language, 'EUR');
  const isForeign = invoice.exchange_rate !== null;
  const columns: Columns<InvoiceVatTotal> = {
    rate: (total) => percent(total.rate),
    base: (total) => money(total.net),
    vat: (total) => money(total.vat),
    vatInEuros: isForeign && ((total) => euros(total.vat_eur)),
    gross: !isForeign && ((total) => money(total.gross)),
  };
  return tableOf(t, columns, invoice.vat_totals);
}

function totals({ invoice, t, money }: Wording): PdfFact[] {
  const { total, vat, alignment } = invoice;
  const rows: PdfFact[] = [];
  const add = (key: string, value: string): number => rows.push({ label: t(key), value });
  const giftCards = invoice.tax_regime === 'none' ? 0 : giftCardsIn(invoice);
  const base = total - vat - alignment - giftCards;
  if (invoice.tax_regime !== 'none') add('documents.table.base', money(base));
  if (chargesVat(invoice)) add('documents.table.vat', money(vat));
  if (giftCards !== 0) add('gift-cards.untaxed', money(giftCards));
  if (alignment !== 0) add('orders.totals.alignment', money(alignment));
  return [...rows, { label: t('orders.totals.total'), value: money(total), isTotal: true }];
}

function facts({ invoice, t }: Wording): PdfFact[] {
  const { corrects, reason } = invoice;
  const values = {
    issuedOn: formatDate(invoice.issued_on),
    [corrects ? 'correctedOn' : 'suppliedOn']: formatDate(invoice.supplied_on),
    ...(invoice.due_on && { dueOn: formatDate(invoice.due_on) }),
    order: String(invoice.order_number),
    ...(corrects ? { corrects } : { payment: paymentName(t, invoice.payment) }),
    ...(reason && { reason: t(`documents.reason.${reason}`) }),
  };
  return Object.entries(values).map(([key, value]) => ({
    label: t(`documents.facts.${key}`),
    value,
  }));
}

export function taxNotes({ invoice, t }: Pick<Wording, 'invoice' | 't'>): string[] {
  const { tax_regime: regime, exchange_rate: rate, exchange_day: day, language } = invoice;
  const notes: string[] = [];
  if (regime !== 'domestic') {
    notes.push(
      t(`documents.regime.${regime}`, { country: t(`ui.country.${invoice.tax_country}`) }),
    );
  }
  if (regime !== 'none' && invoice.lines.some(isGiftCardLine)) notes.push(t('gift-cards.taxNote'));
  if (rate !== null && day !== null) {
    const values = {
      vat: moneyWriter(language, 'EUR')(invoice.vat_eur),
      rate: rate.toLocaleString(language, { minimumFractionDigits: 3, maximumFractionDigits: 6 }),
      date: formatDate(day),
    };
    notes.push(t('documents.exchange', values));
  }
  return notes;
}

export function isPaidInvoice({ kind }: Invoice, order: OrderRow): boolean {
  return kind === 'invoice' && order.paid_at !== null && amountToPay(order) === 0;
}

/** What a gift card has paid of the order's present invoice. */
export function prepaidByGiftCard(invoice: Invoice, order: OrderRow): Minor {
  if (invoice.kind !== 'invoice' || invoice.revision !== order.revision) return 0;
  return order.gift_card_share;
}

function paymentNote({ invoice, t, money }: Wording, order: OrderRow): string {
  const prepaid = prepaidByGiftCard(invoice, order);
  const notes = [
    isPaidInvoice(invoice, order) && t('documents.paid'),
    prepaid > 0 && `${t('gift-cards.totals.share')}: ${money(prepaid)}`,
  ];
  return notes.filter(Boolean).join(' ');
}

/** An invoice or a credit note. Only the word on payment, and the way to pay, follow the order. */
export async function invoicePdf(shop: Shop, invoice: Invoice, order: OrderRow): Promise<PdfFile> {
  const { kind, language, seller } = invoice;
  const t = translator(language);
  const wording = { invoice, t, money: moneyWriter(language, invoice.currency) };
  const isCurrent = kind === 'invoice' && invoice.revision === order.revision;
  const delivery =
    order.company === null || order.pickup_point ? undefined : invoice.delivery_address;
  const notes = [paymentNote(wording, order), ...taxNotes(wording), sellerSmallPrint(seller)];
  const blocks: PdfBlock[] = [
    {
      kind: 'parties',
      parties: [sellerParty(t, seller), ...buyerParties(t, invoice.buyer, delivery)],
    },
    { kind: 'facts', facts: facts(wording) },
    { kind: 'table', table: linesTable(wording) },
    { kind: 'totals', totals: totals(wording), beside: vatTable(wording) },
    ...(isCurrent ? await paymentBlocks(shop, order) : []),
  ];
  const text = notes.filter(Boolean).join('\n');
  return writeShopPdf(shop, {
    language,
    title: t(`documents.title.${kind}`, { number: invoice.number }),
    subtitle: invoice.tax_regime === 'none' ? undefined : t(`documents.subtitle.${kind}`),
    createdAt: invoice.created_at,
    blocks: text ? [...blocks, { kind: 'paragraph', text }] : blocks,
  });
}
