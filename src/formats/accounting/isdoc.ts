/** ISDOC 6.0.2. The document's own currency is its local one. */
import { hash } from 'node:crypto';
import type { Minor } from '../../common/money';
import { Attributed, type XmlTree, writeXml } from '../../common/xml-text';
import { writeAmount, writeUnitPrice } from './amounts';
import type {
  AccountingDocument,
  DocumentLine,
  DocumentRate,
  Party,
  PaymentKind,
} from './document';

const ROOT = { xmlns: 'http://isdoc.cz/namespace/2013', version: '6.0.2' };
const VAT_FROM_GROSS = 1;
const ORIGINAL = 'original';
const PAYMENT_CODES: Record<PaymentKind, number> = {
  cash: 10,
  transfer: 42,
  card: 48,
  on_delivery: 50,
  other: 42,
};

/** The same for each download, so that a program notices a document that it already has. */
function uuidOf({ seller }: AccountingDocument, number: string): string {
  const digits = hash('sha256', `${seller.companyNumber} ${number}`);
  return digits.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-a$4-$5');
}

function party(side: Party, register = ''): XmlTree {
  const [, street = side.street, building = ''] = /^(.+) (\d\S*)$/.exec(side.street) ?? [];
  const schemes = [
    { CompanyID: side.vatNumber, TaxScheme: 'VAT' },
    { CompanyID: side.taxNumber, TaxScheme: 'TIN' },
  ];
  return {
    Party: {
      PartyIdentification: { ID: side.companyNumber },
      PartyName: { Name: side.company || side.person },
      PostalAddress: {
        StreetName: street,
        BuildingNumber: building,
        CityName: side.town,
        PostalZone: side.zip,
        Country: { IdentificationCode: side.country, Name: side.countryName },
      },
      PartyTaxScheme: schemes.filter((scheme) => scheme.CompanyID),
      RegisterIdentification: register ? { Preformatted: register } : undefined,
    },
  };
}

function isTaxDocument({ regime }: AccountingDocument, part?: DocumentRate): string {
  return String(regime !== 'none' && !part?.untaxed);
}

function invoiceLine(document: AccountingDocument, line: DocumentLine, index: number): XmlTree {
  return {
    ID: index + 1,
    InvoicedQuantity: new Attributed({ unitCode: line.unit }, line.quantity),
    LineExtensionAmount: writeAmount(line.net),
    LineExtensionAmountBeforeDiscount:
      line.netDiscount === 0 ? undefined : writeAmount(line.net + line.netDiscount),
    LineExtensionAmountTaxInclusive: writeAmount(line.gross),
    LineExtensionTaxAmount: writeAmount(line.vat),
    UnitPrice: writeUnitPrice(line.net, line.quantity),
    UnitPriceTaxInclusive: writeUnitPrice(line.gross, line.quantity),
    ClassifiedTaxCategory: {
      Percent: line.rate,
      VATCalculationMethod: VAT_FROM_GROSS,
      VATApplicable: isTaxDocument(document, line),
    },
    Item: {
      Description: line.name,
      SellersItemIdentification: line.code ? { ID: line.code } : undefined,
    },
  };
}

/** The format repeats each sum as what advances have claimed, here nothing, and as the rest. */
function withAdvances(sums: Record<string, Minor>): XmlTree {
  const prefixed = (prefix: string, share: number): [string, string][] =>
    Object.entries(sums).map(([name, amount]) => [prefix + name, writeAmount(amount * share)]);
  return Object.fromEntries([
    ...prefixed('', 1),
    ...prefixed('AlreadyClaimed', 0),
    ...prefixed('Difference', 1),
  ]);
}

function taxSubTotal(document: AccountingDocument, part: DocumentRate): XmlTree {
  const { rate, net, vat, gross } = part;
  return {
    ...withAdvances({ TaxableAmount: net, TaxAmount: vat, TaxInclusiveAmount: gross }),
    TaxCategory: { Percent: rate, VATApplicable: isTaxDocument(document, part) },
  };
}

function paymentMeans(document: AccountingDocument): XmlTree {
  const { payment, seller } = document;
  const details = {
    PaymentDueDate: document.dueOn ?? document.issuedOn,
    // A Slovak or Czech IBAN holds the bank's code, the account's prefix and its number.
    ID: `${seller.iban.slice(8, 14)}-${seller.iban.slice(14)}`,
    BankCode: seller.iban.slice(4, 8),
    Name: '',
    IBAN: seller.iban,
    BIC: seller.swift,
    VariableSymbol: document.orderNumber,
  };
  const isDomestic = /^(SK|CZ)/.test(seller.iban);
  const account = isDomestic ? details : { ...details, ID: '', BankCode: '' };
  return {
    Payment: {
      PaidAmount: writeAmount(document.total - payment.prepaid),
      PaymentMeansCode: PAYMENT_CODES[payment.kind],
      Details: payment.kind === 'transfer' && seller.iban ? account : undefined,
    },
  };
}

/** A gift card was paid for beforehand and without VAT, which the format calls an untaxed deposit. */
function untaxedDeposits({ payment, orderNumber }: AccountingDocument): XmlTree | undefined {
  if (payment.prepaid === 0) return undefined;
  return {
    NonTaxedDeposit: {
      ID: payment.prepaidName,
      VariableSymbol: orderNumber,
      DepositAmount: writeAmount(payment.prepaid),
    },
  };
}

function originalReferences(document: AccountingDocument, number: string): XmlTree {
  const reference = { ID: number, UUID: uuidOf(document, number) };
  return { OriginalDocumentReference: new Attributed({ id: ORIGINAL }, reference) };
}

export function writeIsdoc(document: AccountingDocument): string {
  const { corrects, seller, net, vat, payment } = document;
  const content = {
    DocumentType: corrects ? 2 : 1,
    ID: document.number,
    UUID: uuidOf(document, document.number),
    IssuingSystem: 'Jarmok',
    IssueDate: document.issuedOn,
    TaxPointDate: document.regime === 'none' ? undefined : document.suppliedOn,
    VATApplicable: isTaxDocument(document),
    ElectronicPossibilityAgreementReference: '',
    Note: document.note || undefined,
    LocalCurrencyCode: document.currency,
    CurrRate: 1,
    RefCurrRate: 1,
    AccountingSupplierParty: party(seller, seller.register),
    AccountingCustomerParty: party(document.buyer),
    OrderReferences: {
      OrderReference: new Attributed({ id: 'order' }, { SalesOrderID: document.orderNumber }),
    },
    OriginalDocumentReferences: corrects && originalReferences(document, corrects),
    InvoiceLines: {
      InvoiceLine: document.lines.map((line, index) => invoiceLine(document, line, index)),
    },
    NonTaxedDeposits: untaxedDeposits(document),
    TaxTotal: {
      TaxSubTotal: document.rates.map((sum) => taxSubTotal(document, sum)),
      TaxAmount: writeAmount(vat),
    },
    LegalMonetaryTotal: {
      ...withAdvances({ TaxExclusiveAmount: net, TaxInclusiveAmount: net + vat }),
      PayableRoundingAmount: writeAmount(document.alignment),
      PaidDepositsAmount: writeAmount(payment.prepaid),
      PayableAmount: writeAmount(document.total - payment.prepaid),
    },
    PaymentMeans: corrects ? undefined : paymentMeans(document),
  };
  const xml = writeXml({ Invoice: new Attributed(ROOT, content) });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`;
}
