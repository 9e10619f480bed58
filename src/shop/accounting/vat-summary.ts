import { addDays } from '../../common/dates';
import { giftCardsIn } from '../../common/gift-cards';
import type { Country } from '../../common/markets';
import { type Currency, type Minor, inEuros, sum } from '../../common/money';
import type { TaxRegime } from '../../common/vat';
import { type Invoice, findExchangeRate, listInvoices } from '../invoices';
import type { Shop } from '../shop';
import { inBatches } from './month';

/** Credit notes are subtracted. */
export interface VatRow {
  regime: TaxRegime;
  /** Whose VAT it is; for an exempt supply, where the goods went. */
  country: Country;
  currency: Currency;
  /** Null for the alignment and for gift cards, which lie outside the VAT base. */
  rate: number | null;
  isGiftCards?: true;
  net: Minor;
  vat: Minor;
  /** Null if the exchange rate of one of its documents is not known. */
  netInEuros: Minor | null;
  vatInEuros: Minor;
}

export interface VatSummary {
  rows: VatRow[];
  invoices: number;
  creditNotes: number;
  vatInEuros: Minor;
}

const BATCH_SIZE = 100;
const REGIMES: TaxRegime[] = ['domestic', 'oss', 'exempt', 'none'];

/** A document without VAT froze no rate, so it takes the one that it would have had. */
async function exchangeRateOf(shop: Shop, document: Invoice): Promise<number | undefined> {
  if (document.currency === 'EUR') return 1;
  if (document.exchange_rate !== null) return document.exchange_rate;
  const related = document.corrects ? await listInvoices(shop, [document.order_id]) : [];
  const invoice = related.find(({ number }) => number === document.corrects) ?? document;
  return (await findExchangeRate(shop, addDays(invoice.supplied_on, -1)))?.czk_per_eur;
}

function rowsOf(invoice: Invoice, exchangeRate: number | undefined): VatRow[] {
  const { tax_regime: regime, currency, alignment } = invoice;
  const country = regime === 'exempt' ? invoice.delivery_address.country : invoice.tax_country;
  const rowOf = (rate: number | null, net: Minor, vat = 0, vatInEuros = 0): VatRow => ({
    ...{ regime, country, currency, rate, net, vat, vatInEuros },
    netInEuros: exchangeRate === undefined ? null : inEuros(net, exchangeRate),
  });
  const rows = invoice.vat_totals.map((each) => rowOf(each.rate, each.net, each.vat, each.vat_eur));
  const giftCards = giftCardsIn(invoice);
  if (giftCards !== 0) rows.push({ ...rowOf(null, giftCards), isGiftCards: true });
  return alignment === 0 ? rows : [...rows, rowOf(null, alignment)];
}

function addRow(rows: Map<string, VatRow>, row: VatRow): void {
  const key = [row.regime, row.country, row.currency, row.rate, row.isGiftCards].join();
  const total = rows.get(key);
  if (!total) {
    rows.set(key, row);
    return;
  }
  total.net += row.net;
  total.vat += row.vat;
  total.vatInEuros += row.vatInEuros;
  total.netInEuros =
    total.netInEuros === null || row.netInEuros === null ? null : total.netInEuros + row.netInEuros;
}

function compareRows(a: VatRow, b: VatRow): number {
  return (
    REGIMES.indexOf(a.regime) - REGIMES.indexOf(b.regime) ||
    b.country.localeCompare(a.country) ||
    b.currency.localeCompare(a.currency) ||
    (b.rate ?? -1) - (a.rate ?? -1)
  );
}

export async function summariseVat(shop: Shop, documentIds: number[]): Promise<VatSummary> {
  const totals = new Map<string, VatRow>();
  let creditNotes = 0;
  for await (const batch of inBatches(documentIds, BATCH_SIZE)) {
    for (const invoice of await shop.db('invoices').whereIn('id', batch).select()) {
      if (invoice.kind === 'credit_note') creditNotes += 1;
      for (const row of rowsOf(invoice, await exchangeRateOf(shop, invoice))) addRow(totals, row);
    }
  }
  const rows = [...totals.values()].sort(compareRows);
  const vatInEuros = sum(rows.map((row) => row.vatInEuros));
  return { rows, invoices: documentIds.length - creditNotes, creditNotes, vatInEuros };
}

/** What one document adds to the summary, in euros without VAT. */
export interface DocumentBase extends Pick<
  Invoice,
  'id' | 'order_id' | 'kind' | 'supplied_on' | 'currency'
> {
  base: Minor;
  giftCards: Minor;
  alignment: Minor;
  /** Its exchange rate is not known, so the shop's stands in. */
  isEstimate: boolean;
}

export async function readDocumentBases(
  shop: Shop,
  column: 'id' | 'order_id',
  ids: number[],
): Promise<DocumentBase[]> {
  const bases: DocumentBase[] = [];
  for (const invoice of await shop.db('invoices').whereIn(column, ids).select()) {
    const { id, order_id, kind, supplied_on, currency } = invoice;
    const rate = await exchangeRateOf(shop, invoice);
    const rows = rowsOf(invoice, rate ?? shop.settings['prices.czk_rate']);
    const netOf = (counts: (row: VatRow) => boolean): Minor =>
      sum(rows.filter(counts).map((row) => row.netInEuros ?? 0));
    bases.push({
      ...{ id, order_id, kind, supplied_on, currency },
      base: netOf((row) => row.rate !== null),
      giftCards: netOf((row) => row.isGiftCards === true),
      alignment: netOf((row) => row.rate === null && !row.isGiftCards),
      isEstimate: rate === undefined,
    });
  }
  return bases;
}
