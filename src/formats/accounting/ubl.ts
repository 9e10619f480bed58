/** Peppol BIS Billing 3.0. The names BR-… are rules of EN 16931. */
import { UNIT_CODES } from '../../common/measures';
import type { Minor } from '../../common/money';
import { Attributed, type XmlTree, writeXml } from '../../common/xml-text';
import { writeAmount, writeUnitPrice } from './amounts';
import type {
  AccountingDocument,
  DocumentLine,
  DocumentRate,
  Party,
  PaymentKind,
  Place,
} from './document';

const SCHEMAS = 'urn:oasis:names:specification:ubl:schema:xsd';
const CUSTOMIZATION = 'urn:cen.eu:en16931:2017#compliant#urn:fdc:peppol.eu:2017:poacc:billing:3.0';
const PROFILE = 'urn:fdc:peppol.eu:2017:poacc:billing:01:1.0';
const SLOVAK_TAX_NUMBER = '0245';
const SLOVAK_COMPANY_NUMBER = '0158';
const CZECH_VAT_NUMBER = '9929';
const VAT_SCHEME = { 'cbc:ID': 'VAT' };
const EXEMPTION_CODES: Record<string, string> = { O: 'VATEX-EU-O', K: 'VATEX-EU-IC' };
const PAYMENT_CODES: Record<PaymentKind, number> = {
  cash: 10,
  transfer: 30,
  card: 48,
  on_delivery: 1,
  other: 1,
};

function money({ currency }: Pick<AccountingDocument, 'currency'>, amount: Minor): Attributed {
  return new Attributed({ currencyID: currency }, writeAmount(amount));
}

/** Peppol allows no empty element. */
function unlessEmpty(text: string): string | undefined {
  return text.trim() || undefined;
}

function categoryOf({ regime }: AccountingDocument, { rate, untaxed }: DocumentRate): string {
  if (regime === 'none') return 'O';
  // BR-O-11 allows no other category beside O, so a gift card counts as exempt.
  if (untaxed) return 'E';
  if (regime === 'exempt') return 'K';
  return rate === 0 ? 'Z' : 'S';
}

function taxCategory(document: AccountingDocument, part: DocumentRate, reason?: string): XmlTree {
  const category = categoryOf(document, part);
  return {
    'cbc:ID': category,
    'cbc:Percent': category === 'O' ? undefined : part.rate,
    'cbc:TaxExemptionReasonCode': reason && EXEMPTION_CODES[category],
    'cbc:TaxExemptionReason': reason,
    'cac:TaxScheme': VAT_SCHEME,
  };
}

function address(place: Place): XmlTree {
  return {
    'cbc:StreetName': unlessEmpty(place.street),
    'cbc:CityName': unlessEmpty(place.town),
    'cbc:PostalZone': unlessEmpty(place.zip),
    'cac:Country': { 'cbc:IdentificationCode': place.country },
  };
}

/** A Slovak party is addressed by its DIČ, a Czech one by its VAT number. */
function endpointOf({ taxNumber, vatNumber }: Party): Attributed | undefined {
  if (/^\d{10}$/.test(taxNumber)) return new Attributed({ schemeID: SLOVAK_TAX_NUMBER }, taxNumber);
  const czech = [vatNumber, taxNumber].find((number) => number.startsWith('CZ'));
  return czech ? new Attributed({ schemeID: CZECH_VAT_NUMBER }, czech) : undefined;
}

function companyIdOf({ companyNumber, country }: Party): Attributed | string | undefined {
  const number = unlessEmpty(companyNumber);
  if (!number || country !== 'SK') return number;
  return new Attributed({ schemeID: SLOVAK_COMPANY_NUMBER }, number);
}

function party(document: AccountingDocument, side: Party, register = ''): XmlTree {
  // BR-O-02: a document outside VAT names nobody's VAT number.
  const hasVatNumber = side.vatNumber !== '' && document.regime !== 'none';
  const taxScheme = { 'cbc:CompanyID': side.vatNumber, 'cac:TaxScheme': VAT_SCHEME };
  return {
    'cac:Party': {
      'cbc:EndpointID': endpointOf(side),
      'cac:PostalAddress': address(side),
      'cac:PartyTaxScheme': hasVatNumber ? taxScheme : undefined,
      'cac:PartyLegalEntity': {
        'cbc:RegistrationName': side.company || side.person,
        'cbc:CompanyID': companyIdOf(side),
        'cbc:CompanyLegalForm': unlessEmpty(register),
      },
    },
  };
}

function paymentMeans({ payment, seller, orderNumber }: AccountingDocument): XmlTree {
  // BR-61: a transfer must name the account.
  const kind = payment.kind === 'transfer' && !seller.iban ? 'other' : payment.kind;
  const account = {
    'cbc:ID': seller.iban,
    'cac:FinancialInstitutionBranch': seller.swift ? { 'cbc:ID': seller.swift } : undefined,
  };
  return {
    'cbc:PaymentMeansCode': PAYMENT_CODES[kind],
    'cbc:PaymentID': orderNumber,
    'cac:PayeeFinancialAccount': kind === 'transfer' ? account : undefined,
  };
}

function taxTotals(document: AccountingDocument): XmlTree[] {
  const total = {
    'cbc:TaxAmount': money(document, document.vat),
    'cac:TaxSubtotal': document.rates.map((part) => ({
      'cbc:TaxableAmount': money(document, part.net),
      'cbc:TaxAmount': money(document, part.vat),
      'cac:TaxCategory': taxCategory(document, part, part.untaxed ?? document.exemption),
    })),
  };
  if (!document.exchange) return [total];
  return [total, { 'cbc:TaxAmount': money({ currency: 'EUR' }, document.exchange.vatInEuros) }];
}

function prepaidOf({ total, payment }: AccountingDocument): Minor {
  return payment.isPaid ? total : payment.prepaid;
}

function monetaryTotal(document: AccountingDocument): XmlTree {
  const { net, vat, alignment, total, payment } = document;
  const prepaid = prepaidOf(document);
  return {
    'cbc:LineExtensionAmount': money(document, net),
    'cbc:TaxExclusiveAmount': money(document, net),
    'cbc:TaxInclusiveAmount': money(document, net + vat),
    'cbc:PrepaidAmount': payment.isPaid || prepaid > 0 ? money(document, prepaid) : undefined,
    'cbc:PayableRoundingAmount': alignment === 0 ? undefined : money(document, alignment),
    'cbc:PayableAmount': money(document, total - prepaid),
  };
}

function documentLine(document: AccountingDocument, line: DocumentLine, index: number): XmlTree {
  const quantityName = document.corrects ? 'cbc:CreditedQuantity' : 'cbc:InvoicedQuantity';
  const price = writeUnitPrice(line.net + line.netDiscount, line.quantity);
  const discount = {
    'cbc:ChargeIndicator': 'false',
    'cbc:AllowanceChargeReasonCode': 95,
    'cbc:Amount': money(document, line.netDiscount),
  };
  return {
    'cbc:ID': index + 1,
    [quantityName]: new Attributed({ unitCode: UNIT_CODES[line.unit] }, line.quantity),
    'cbc:LineExtensionAmount': money(document, line.net),
    'cac:AllowanceCharge': line.netDiscount === 0 ? undefined : discount,
    'cac:Item': {
      'cbc:Name': line.name,
      'cac:SellersItemIdentification': line.code ? { 'cbc:ID': line.code } : undefined,
      'cac:ClassifiedTaxCategory': taxCategory(document, line),
    },
    'cac:Price': { 'cbc:PriceAmount': new Attributed({ currencyID: document.currency }, price) },
  };
}

function rootOf({ corrects }: AccountingDocument): string {
  return corrects ? 'CreditNote' : 'Invoice';
}

/** The two schemas put these in a different order, and a credit note has no due date. */
function datesAndKind(document: AccountingDocument): XmlTree {
  const taxPoint = document.regime === 'none' ? undefined : document.suppliedOn;
  const note = unlessEmpty(document.note);
  if (document.corrects) {
    return { 'cbc:TaxPointDate': taxPoint, 'cbc:CreditNoteTypeCode': 381, 'cbc:Note': note };
  }
  const isPayable = document.total > prepaidOf(document);
  return {
    'cbc:DueDate': document.dueOn ?? (isPayable ? document.issuedOn : undefined),
    'cbc:InvoiceTypeCode': 380,
    'cbc:Note': note,
    'cbc:TaxPointDate': taxPoint,
  };
}

export interface PeppolRoute {
  documentId: string;
  documentTypeId: string;
  processId: string;
  senderParticipantId: string;
  receiverParticipantId: string;
}

/** What the network must know of a document between two Slovak parties, without opening it. */
export function peppolRouteOf(document: AccountingDocument): PeppolRoute {
  const root = rootOf(document);
  return {
    documentId: document.number,
    documentTypeId: `${SCHEMAS}:${root}-2::${root}##${CUSTOMIZATION}::2.1`,
    processId: PROFILE,
    senderParticipantId: `${SLOVAK_TAX_NUMBER}:${document.seller.taxNumber}`,
    receiverParticipantId: `${SLOVAK_TAX_NUMBER}:${document.buyer.taxNumber}`,
  };
}

export function writeUbl(document: AccountingDocument): string {
  const { corrects, seller } = document;
  const root = rootOf(document);
  const corrected = { 'cbc:ID': corrects, 'cbc:IssueDate': document.correctedOn };
  const namespaces = {
    xmlns: `${SCHEMAS}:${root}-2`,
    'xmlns:cac': `${SCHEMAS}:CommonAggregateComponents-2`,
    'xmlns:cbc': `${SCHEMAS}:CommonBasicComponents-2`,
  };
  const content = {
    'cbc:CustomizationID': CUSTOMIZATION,
    'cbc:ProfileID': PROFILE,
    'cbc:ID': document.number,
    'cbc:IssueDate': document.issuedOn,
    ...datesAndKind(document),
    'cbc:DocumentCurrencyCode': document.currency,
    'cbc:TaxCurrencyCode': document.exchange && 'EUR',
    'cbc:BuyerReference': document.orderNumber,
    'cac:BillingReference': corrects && { 'cac:InvoiceDocumentReference': corrected },
    'cac:AccountingSupplierParty': party(document, seller, seller.register),
    'cac:AccountingCustomerParty': party(document, document.buyer),
    'cac:Delivery': {
      'cbc:ActualDeliveryDate': document.suppliedOn,
      'cac:DeliveryLocation': { 'cac:Address': address(document.delivery) },
    },
    'cac:PaymentMeans': corrects ? undefined : paymentMeans(document),
    'cac:PaymentTerms': { 'cbc:Note': document.payment.name },
    'cac:TaxTotal': taxTotals(document),
    'cac:LegalMonetaryTotal': monetaryTotal(document),
    [`cac:${root}Line`]: document.lines.map((line, index) => documentLine(document, line, index)),
  };
  const xml = writeXml({ [root]: new Attributed(namespaces, content) });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`;
}
