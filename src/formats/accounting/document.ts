import type { Day } from '../../common/dates';
import type { SaleUnit } from '../../common/measures';
import type { Currency, Minor, VatTotal } from '../../common/money';
import type { TaxRegime } from '../../common/vat';

export interface Place {
  street: string;
  town: string;
  zip: string;
  /** ISO 3166, in capitals. */
  country: string;
  countryName: string;
}

export interface Party extends Place {
  company: string;
  person: string;
  /** IČO */
  companyNumber: string;
  /** The Slovak DIČ */
  taxNumber: string;
  /** With its country's prefix. */
  vatNumber: string;
}

export interface DocumentRate extends VatTotal {
  /** Of gift cards, which stand at a rate of 0: why they lie outside VAT. */
  untaxed?: string;
}

export interface DocumentLine extends DocumentRate {
  name: string;
  code: string;
  quantity: number;
  unit: SaleUnit;
  /** Without VAT; `net` is what remains after it. */
  netDiscount: Minor;
}

export type PaymentKind = 'transfer' | 'card' | 'cash' | 'on_delivery' | 'other';

/** An invoice or a credit note. Both count upwards, and the lines of a rate add up to its sum. */
export interface AccountingDocument {
  number: string;
  /** The invoice that a credit note corrects. */
  corrects: string | undefined;
  /** The day of that invoice's issue. */
  correctedOn?: Day;
  title: string;
  note: string;
  /** Also the variable symbol. */
  orderNumber: string;
  issuedOn: Day;
  suppliedOn: Day;
  /** Of an invoice for payment on invoice. */
  dueOn: Day | undefined;
  currency: Currency;
  regime: TaxRegime;
  /** Why no VAT is charged. */
  exemption: string | undefined;
  taxCountry: string;
  seller: Party & { register: string; iban: string; swift: string };
  buyer: Party;
  delivery: Place;
  payment: {
    kind: PaymentKind;
    name: string;
    isPaid: boolean;
    /** What a gift card has paid, and the words for that. */
    prepaid: Minor;
    prepaidName: string;
  };
  lines: DocumentLine[];
  rates: DocumentRate[];
  net: Minor;
  vat: Minor;
  alignment: Minor;
  total: Minor;
  /** Of a document in crowns that charges VAT. */
  exchange: { crownsPerEuro: number; vatInEuros: Minor } | undefined;
}
