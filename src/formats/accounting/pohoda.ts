/** Stormware's data pack, for the Slovak edition of Pohoda. A credit note counts downwards. */
import { type Minor, sum } from '../../common/money';
import { Attributed, type XmlTree, writeStartTag, writeXml } from '../../common/xml-text';
import { writeAmount, writeUnitPrice } from './amounts';
import type { AccountingDocument, DocumentLine, Party, PaymentKind } from './document';

export type PohodaRate = 'none' | 'high' | 'low' | 'third';

export interface PohodaEntry {
  document: AccountingDocument;
  /** The percentages that Pohoda knows by these names, in the document's country and on its day. */
  rateNames: Map<number, PohodaRate>;
}

const SCHEMAS = 'http://www.stormware.cz/schema/version_2';
const ENCODING = 'windows-1250';
const VERSION = { version: '2.0' };
const SUM_NAMES = { low: 'priceLow', high: 'priceHigh', third: 'price3' };
const PAYMENT_TYPES: Record<PaymentKind, string> = {
  transfer: 'draft',
  card: 'creditcard',
  cash: 'cash',
  on_delivery: 'delivery',
  other: 'draft',
};

/** Pohoda refuses a whole document over one text that is too long. */
function cut(text: string, length: number): string | undefined {
  return [...text].slice(0, length).join('') || undefined;
}

function signed({ corrects }: AccountingDocument, amount: Minor): string {
  return writeAmount(corrects ? -amount : amount);
}

function rateName({ rateNames }: PohodaEntry, rate: number): PohodaRate | undefined {
  return rate === 0 ? 'none' : rateNames.get(rate);
}

function address(party: Party): XmlTree {
  const isSlovak = party.vatNumber.startsWith('SK');
  return {
    'typ:company': cut(party.company, 255),
    'typ:name': cut(party.person, 64),
    'typ:city': cut(party.town, 45),
    'typ:street': cut(party.street, 64),
    'typ:zip': cut(party.zip, 15),
    'typ:ico': cut(party.companyNumber, 15),
    'typ:dic': cut(party.taxNumber || (isSlovak ? '' : party.vatNumber), 18),
    'typ:icDph': cut(party.vatNumber, 18),
    'typ:country': { 'typ:ids': party.country },
  };
}

function header(document: AccountingDocument): XmlTree {
  const { corrects, regime } = document;
  return {
    'inv:invoiceType': corrects ? 'issuedCreditNotice' : 'issuedInvoice',
    'inv:number': { 'typ:numberRequested': document.number },
    'inv:symVar': document.orderNumber,
    'inv:originalDocumentNumber': corrects,
    'inv:date': document.issuedOn,
    'inv:dateTax': document.suppliedOn,
    'inv:dateAccounting': document.suppliedOn,
    'inv:dateDue': document.dueOn ?? document.issuedOn,
    'inv:text': cut(document.title, 240),
    'inv:partnerIdentity': { 'typ:address': address(document.buyer) },
    'inv:numberOrder': document.orderNumber,
    'inv:paymentType': { 'typ:paymentType': PAYMENT_TYPES[document.payment.kind] },
    'inv:MOSS': regime === 'oss' ? { 'typ:ids': document.taxCountry } : undefined,
    'inv:note': document.note || undefined,
  };
}

function item(entry: PohodaEntry, line: DocumentLine): XmlTree {
  const { document } = entry;
  const name = rateName(entry, line.rate);
  const isOwnRate = name !== undefined && (name === 'none' || document.regime !== 'oss');
  return {
    'inv:text': cut(line.name, 90),
    'inv:quantity': document.corrects ? -line.quantity : line.quantity,
    'inv:unit': line.unit,
    'inv:payVAT': 'true',
    'inv:rateVAT': name ?? 'historyHigh',
    'inv:percentVAT': isOwnRate ? undefined : line.rate,
    [document.currency === 'EUR' ? 'inv:homeCurrency' : 'inv:foreignCurrency']: {
      'typ:unitPrice': writeUnitPrice(line.gross, line.quantity),
      'typ:price': signed(document, line.net),
      'typ:priceVAT': signed(document, line.vat),
      'typ:priceSum': signed(document, line.gross),
    },
    'inv:code': cut(line.code, 64),
  };
}

function homeSums(entry: PohodaEntry): XmlTree {
  const total = (name: string, field: 'net' | 'vat' | 'gross'): string => {
    const named = entry.document.rates.filter(
      ({ rate }) => (rateName(entry, rate) ?? 'high') === name,
    );
    return signed(entry.document, sum(named.map((each) => each[field])));
  };
  const taxed = Object.entries(SUM_NAMES).flatMap(([name, element]): [string, string][] => [
    [`typ:${element}`, total(name, 'net')],
    [`typ:${element}VAT`, total(name, 'vat')],
    [`typ:${element}Sum`, total(name, 'gross')],
  ]);
  return { 'typ:priceNone': total('none', 'net'), ...Object.fromEntries(taxed) };
}

function summary(entry: PohodaEntry): XmlTree {
  const { document } = entry;
  const round = { 'typ:priceRound': signed(document, document.alignment) };
  if (document.currency === 'EUR') {
    return { 'inv:homeCurrency': { ...homeSums(entry), 'typ:round': round } };
  }
  return {
    'inv:foreignCurrency': {
      'typ:currency': { 'typ:ids': document.currency },
      'typ:rate': document.exchange?.crownsPerEuro,
      'typ:amount': document.exchange && 1,
      'typ:priceSum': signed(document, document.total),
      'typ:round': round,
    },
  };
}

function packItem(entry: PohodaEntry): string {
  const { document } = entry;
  const invoice = new Attributed(VERSION, {
    'inv:invoiceHeader': header(document),
    'inv:invoiceDetail': { 'inv:invoiceItem': document.lines.map((line) => item(entry, line)) },
    'inv:invoiceSummary': { 'inv:roundingDocument': 'none', ...summary(entry) },
  });
  const attributes = { id: document.number, ...VERSION };
  return `${writeXml({ 'dat:dataPackItem': new Attributed(attributes, { 'inv:invoice': invoice }) })}\n`;
}

/** A letter that the code page lacks is written as a character reference. */
async function loadEncoder(): Promise<(xml: string) => Buffer> {
  const { default: iconv } = await import('iconv-lite');
  const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  const known = new Set(iconv.decode(everyByte, ENCODING).replaceAll('\ufffd', ''));
  const spell = (letter: string): string =>
    known.has(letter) ? letter : `&#${letter.codePointAt(0)};`;
  return (xml) => iconv.encode(xml.replace(/\P{ASCII}/gu, spell), ENCODING);
}

export async function* writePohoda(
  pack: { id: string; companyNumber: string },
  batches: AsyncIterable<PohodaEntry[]>,
): AsyncGenerator<Buffer> {
  const encode = await loadEncoder();
  const start = writeStartTag('dat:dataPack', {
    'xmlns:dat': `${SCHEMAS}/data.xsd`,
    'xmlns:inv': `${SCHEMAS}/invoice.xsd`,
    'xmlns:typ': `${SCHEMAS}/type.xsd`,
    id: pack.id,
    ...(pack.companyNumber && { ico: pack.companyNumber }),
    application: 'Jarmok',
    ...VERSION,
    note: pack.id,
  });
  yield encode(`<?xml version="1.0" encoding="${ENCODING}"?>\n${start}\n`);
  for await (const entries of batches) yield encode(entries.map(packItem).join(''));
  yield encode('</dat:dataPack>\n');
}
