import type { Address } from '../../common/addresses';
import type { Day, Instant } from '../../common/dates';
import type { Country, Language } from '../../common/markets';
import type { SaleUnit } from '../../common/measures';
import type { Currency, Minor, VatTotal } from '../../common/money';
import type { TaxRegime } from '../../common/vat';
import type { LineKind } from '../orders';

export type InvoiceKind = 'invoice' | 'credit_note';

export type CreditReason = 'refund' | 'cancellation' | 'uncollected' | 'correction';

export interface InvoiceSeller {
  name: string;
  street: string;
  town: string;
  zip: string;
  country: Country;
  /** IČO */
  companyNumber: string;
  /** DIČ */
  taxNumber: string;
  /** IČ DPH */
  vatNumber: string;
  register: string;
  email: string;
  phone: string;
  iban: string;
  swift: string;
}

/** `total` is `unit_price × quantity − discount`, with VAT. */
export interface InvoiceLine {
  line_id: number;
  kind: LineKind;
  name: string;
  code: string;
  quantity: number;
  /** Left out for pieces. */
  sold_by?: SaleUnit;
  unit_price: Minor;
  /** The unit price without VAT. For display only: VAT is taken from each rate's sum. */
  unit_net: Minor;
  discount: Minor;
  /** Null for the alignment and a gift card, which lie outside the VAT base. */
  vat_rate: number | null;
  total: Minor;
}

export interface InvoiceVatTotal extends VatTotal {
  /** The same as `vat` in a document in EUR. */
  vat_eur: Minor;
}

/** An issued document. In a credit note quantities, discounts, totals and VAT are negative. */
export interface Invoice {
  id: number;
  /** Letters, digits, `-` and `_` only, so it is safe in an address and a file name. */
  number: string;
  kind: InvoiceKind;
  order_id: number;
  /** Also the variable symbol. */
  order_number: number;
  /** Of the order. */
  revision: number;
  /** In a credit note: the number of the invoice that it corrects, and why. */
  corrects: string | null;
  reason: CreditReason | null;
  language: Language;
  currency: Currency;
  tax_regime: TaxRegime;
  tax_country: Country;
  issued_on: Day;
  /** The tax point; in a credit note, the day of the event that caused it. */
  supplied_on: Day;
  /** Only in an invoice for payment on invoice. */
  due_on: Day | null;
  /** The order's payment method. */
  payment: number | null;
  seller: InvoiceSeller;
  buyer: Address;
  delivery_address: Address;
  /** They add up to `total`, and include shipping and the alignment. */
  lines: InvoiceLine[];
  /** Highest rate first. Their `gross`, gift cards and the alignment add up to `total`. */
  vat_totals: InvoiceVatTotal[];
  alignment: Minor;
  total: Minor;
  vat: Minor;
  vat_eur: Minor;
  /** Crowns for one euro. Null in EUR, and where no VAT is charged. */
  exchange_rate: number | null;
  /** The day for which the ECB published that rate. */
  exchange_day: Day | null;
  created_at: Instant;
}
