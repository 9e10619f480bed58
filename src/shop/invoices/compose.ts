import type { Address } from '../../common/addresses';
import { normalizeVatNumber, soundCompanyNumbers } from '../../common/company-numbers';
import { type Day, addDays } from '../../common/dates';
import { destinationOf } from '../../common/destination';
import { namedUnit } from '../../common/measures';
import { type Currency, inEuros, sum } from '../../common/money';
import { nameWithOptions } from '../../common/options';
import { amountOf } from '../../common/quantities';
import { ownCompanyNumbers } from '../companies';
import type { Order, OrderLine } from '../orders';
import {
  HOME_COUNTRY,
  type RefundedLine,
  type Tax,
  addedVatTotals,
  chargedVatRate,
  lineWorth,
  vatWithin,
} from '../pricing';
import type { Settings } from '../settings';
import { bankAccountFor } from '../shipping';
import type { CreditReason, Invoice, InvoiceLine, InvoiceSeller } from './types';

type Sums = Pick<Invoice, 'vat_totals' | 'alignment' | 'total' | 'vat' | 'vat_eur'>;
type Exchange = Pick<Invoice, 'exchange_rate' | 'exchange_day'>;

export type UnnumberedInvoice = Omit<Invoice, 'id' | 'number' | 'issued_on' | 'created_at'>;

/** All that can be frozen before the exchange rate is known. */
export type InvoiceDraft = Omit<
  UnnumberedInvoice,
  keyof Sums | keyof Exchange | 'kind' | 'due_on'
> & {
  kind: 'invoice';
  /** They count from the day of issue, however long the draft waits. */
  dueDays?: number;
};

export interface CreditDraft {
  kind: 'credit_note';
  revision: number;
  reason: CreditReason;
  supplied_on: Day;
  lines: RefundedLine[];
}

function sellerOf(settings: Settings, currency: Currency): InvoiceSeller {
  const { companyNumber, companyTaxNumber = '', companyVat } = ownCompanyNumbers(settings);
  return {
    name: settings['company.name'] || settings['shop.name'],
    street: settings['company.street'],
    town: settings['company.town'],
    zip: settings['company.zip'],
    country: HOME_COUNTRY,
    companyNumber,
    taxNumber: companyTaxNumber,
    vatNumber: companyVat,
    register: settings['company.register'],
    email: settings['shop.email'],
    phone: settings['shop.phone'],
    ...(bankAccountFor(settings, currency) ?? { iban: '', swift: '' }),
  };
}

/** An order may hold numbers that no form has checked, and a document must not repeat those. */
function buyerOf({ billing_address: billing, vat_proof: proof }: Order): Address {
  const { companyTaxNumber, ...address } = billing;
  const numbers = soundCompanyNumbers(billing, billing.country);
  return { ...address, ...numbers, companyVat: proof?.vatNumber ?? numbers.companyVat };
}

/** If a rate changed since the order was placed, the gross price stays and the tax follows. */
function invoiceLine(settings: Settings, tax: Tax, line: OrderLine): InvoiceLine {
  const name = nameWithOptions(line);
  const { kind, code, quantity, unit_price, discount, vat_class } = line;
  const vat_rate = vat_class ? chargedVatRate(settings, tax, vat_class) : line.vat_rate;
  return {
    line_id: line.id,
    ...{ kind, name, code, quantity, unit_price, discount, vat_rate },
    ...namedUnit(line.sold_by),
    unit_net: unit_price - vatWithin(unit_price, vat_rate ?? 0),
    total: lineWorth(line),
  };
}

export function draftInvoice(settings: Settings, order: Order, taxPoint: Day): InvoiceDraft {
  const { revision, language, currency, tax_regime, tax_country, payment } = order;
  const tax = { regime: tax_regime, country: tax_country, day: taxPoint };
  return {
    kind: 'invoice',
    order_id: order.id,
    order_number: order.number,
    ...{ revision, language, currency, tax_regime, tax_country, payment },
    corrects: null,
    reason: null,
    supplied_on: taxPoint,
    seller: sellerOf(settings, currency),
    buyer: buyerOf(order),
    delivery_address: destinationOf(order) ?? order.billing_address,
    lines: order.lines.map((line) => invoiceLine(settings, tax, line)),
  };
}

/**
 * A draft names the seller as on the day of its issue. A new shop charges VAT until it is told
 * otherwise; a seller who turns out to have no VAT number bills the same prices without tax.
 */
export function withSeller(settings: Settings, draft: InvoiceDraft): InvoiceDraft {
  const seller = sellerOf(settings, draft.currency);
  if (settings['vat.payer'] || draft.tax_regime === 'none') return { ...draft, seller };
  const vatNumber = seller.vatNumber || normalizeVatNumber(draft.seller.vatNumber);
  if (vatNumber) return { ...draft, seller: { ...seller, vatNumber } };
  const lines = draft.lines.map((line) =>
    line.vat_rate === null ? line : { ...line, vat_rate: 0, unit_net: line.unit_price },
  );
  return { ...draft, seller, lines, tax_regime: 'none', tax_country: HOME_COUNTRY };
}

/** SK-VAT § 26 and § 74: a document in crowns shows its tax in euros. */
export function needsExchangeRate({ currency, tax_regime }: InvoiceDraft): boolean {
  return currency !== 'EUR' && (tax_regime === 'domestic' || tax_regime === 'oss');
}

/** Rounded together with the earlier credit notes, in crowns and in euros alike. */
function sumLines(lines: InvoiceLine[], { exchange_rate }: Exchange, earlier: Invoice[]): Sums {
  const euro = exchange_rate ?? 1;
  const earlierLines = earlier.flatMap((note) => note.lines);
  const earlierTotals = earlier.flatMap((note) => note.vat_totals);
  const totals = addedVatTotals(earlierLines, lines).map((total) => {
    const before = sum(earlierTotals.map(({ rate, vat }) => (rate === total.rate ? vat : 0)));
    return { ...total, vat_eur: inEuros(before + total.vat, euro) - inEuros(before, euro) };
  });
  return {
    vat_totals: totals,
    alignment: sum(lines.map((line) => (line.kind === 'alignment' ? line.total : 0))),
    total: sum(lines.map((line) => line.total)),
    vat: sum(totals.map((total) => total.vat)),
    vat_eur: sum(totals.map((total) => total.vat_eur)),
  };
}

export function composeInvoice(
  draft: InvoiceDraft,
  exchange: Exchange,
  issuedOn = draft.supplied_on,
): UnnumberedInvoice {
  const { dueDays, ...content } = draft;
  const due_on = dueDays === undefined ? null : addDays(issuedOn, dueDays);
  return { ...content, due_on, ...exchange, ...sumLines(draft.lines, exchange, []) };
}

function creditLine(line: InvoiceLine, { quantity, amount }: RefundedLine): InvoiceLine {
  const total = 0 - amount;
  if (line.kind === 'alignment') {
    return { ...line, quantity: -1, unit_price: amount, unit_net: amount, total };
  }
  const discount = amount - amountOf(line.unit_price, quantity);
  return { ...line, quantity: -quantity, discount, total };
}

/** It keeps the invoice's parties, VAT rates and exchange rate. */
export function composeCreditNote(
  draft: CreditDraft,
  invoice: Invoice,
  earlierNotes: Invoice[],
): UnnumberedInvoice {
  const { id, number, issued_on, created_at, ...copied } = invoice;
  const lines = invoice.lines.flatMap((line) =>
    draft.lines
      .filter((part) => part.line_id === line.line_id)
      .map((part) => creditLine(line, part)),
  );
  return {
    ...copied,
    ...draft,
    corrects: number,
    due_on: null,
    lines,
    ...sumLines(lines, invoice, earlierNotes),
  };
}
