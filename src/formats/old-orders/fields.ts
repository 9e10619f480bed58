/** What an order and its lines say, whether they stand in a table's row or in XML. */
import { type Day, fromWallClock } from '../../common/dates';
import { type Minor, scale, toMinor } from '../../common/money';
import type { OldDetails, OldLine, OldLineKind, OldOrderHead } from '../../common/old-orders';
import { amountOf } from '../../common/quantities';
import { fold, shorten } from '../../common/text';
import { parseShoptetCode } from '../catalog/shoptet-offer';
import { parseEan } from '../catalog/values';
import { type FileRecord, badText } from '../faults';
import { oneLine } from '../source';
import { parseAmount, parseDecimal, parseNumber, parsePercent, within } from '../tables';

export const ADDRESS_PARTS = [
  'FullName',
  'Company',
  'Street',
  'HouseNumber',
  'City',
  'Zip',
  'CountryName',
] as const;

/** Named as Shoptet's table heads them. */
export const LINE_FIELDS = [
  'itemType',
  'itemName',
  'itemCode',
  'itemVariantName',
  'itemAmount',
  'itemUnit',
  'itemVatRate',
  'itemUnitPriceWithVat',
  'itemTotalPriceWithVat',
  'itemTotalPriceWithoutVat',
] as const;

export const HEAD_FIELDS = [
  ...(['code', 'date', 'statusName', 'currency', 'email', 'phone', 'companyId', 'vatId'] as const),
  ...(['remark', 'shopRemark', 'packageNumber'] as const),
  ...(['totalPriceWithVat', 'totalPriceWithoutVat', 'priceToPay'] as const),
  ...ADDRESS_PARTS.flatMap((part) => [`bill${part}`, `delivery${part}`] as const),
];

export type OrderField = (typeof HEAD_FIELDS)[number] | (typeof LINE_FIELDS)[number];
export type OrderRow = FileRecord<OrderField>;

const MOST_AMOUNT = 1_000_000_000;
const MOST_QUANTITY = 10_000_000;
const LONGEST_NAME = 255;
const LONGEST_NOTE = 5000;
const TIME = /[T ](\d\d?):([0-5]\d)(?::[0-5]\d(?:\.\d+)?)? ?([ap]m)?$/i;
const CANCELLED = /storn|zrus|cancel|vraten|vracen|refund|returned|neprevzat|nevyzved|nevyzdvih/;
const CURRENCY_SIGNS: Record<string, string> = { '€': 'EUR', KČ: 'CZK' };

const KINDS: [OldLineKind, type: RegExp, code: RegExp][] = [
  ['shipping', /^shipping/i, /^SHIPPING\d*$/],
  ['payment', /^billing/i, /^BILLING\d*$/],
  ['discount', /discount/i, /^DISCOUNT/],
];

/** An archive refuses no order for a long text. */
function wordsOf(row: OrderRow, field: OrderField): string {
  return shorten(oneLine(row.text(field) ?? ''), LONGEST_NAME);
}

/** Digits like an EAN's, after which a spreadsheet may write a decimal zero. */
function parseOrderNumber(text: string): string {
  return parseEan(parseShoptetCode(text));
}

function parseCurrency(text: string): string {
  const code = CURRENCY_SIGNS[text.toUpperCase()] ?? text.toUpperCase();
  if (!/^[A-Z]{3}$/.test(code)) throw badText('currencyCode', text);
  return code;
}

function readAmount(row: OrderRow, field: OrderField, currency: string): Minor | null {
  const parse = (text: string): number =>
    currency === 'EUR' || currency === 'CZK' ? parseAmount(text, currency) : parseNumber(text);
  return row.read(field, (text) => toMinor(within(parse(text), -MOST_AMOUNT, MOST_AMOUNT))) ?? null;
}

function timeOf(text: string): string {
  const [, hours = '0', minutes = '00', half] = TIME.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  if (hour > 23) throw badText('date', text);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}

function readAddress(row: OrderRow, side: 'bill' | 'delivery', more: string[] = []): string[] {
  const [name, company, street, number, town, zip, country] = ADDRESS_PARTS.map((part) =>
    wordsOf(row, `${side}${part}`),
  );
  const lines = [name, company, `${street} ${number}`, `${zip} ${town}`, country, ...more];
  return lines.map((line = '') => line.trim()).filter(Boolean);
}

function readDetails(row: OrderRow): OldDetails {
  const details = {
    phone: wordsOf(row, 'phone'),
    billing: readAddress(row, 'bill', [wordsOf(row, 'companyId'), wordsOf(row, 'vatId')]),
    delivery: readAddress(row, 'delivery'),
    note: shorten(row.text('remark') ?? '', LONGEST_NOTE),
    staffNote: shorten(row.text('shopRemark') ?? '', LONGEST_NOTE),
    parcel: wordsOf(row, 'packageNumber'),
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value.length > 0));
}

export interface HeadRules {
  parseDay: (text: string) => Day;
  /** For orders that name none. Without it their currency is left empty. */
  currency?: string;
}

export function readHead(row: OrderRow, { parseDay, currency: usual }: HeadRules): OldOrderHead {
  const wallClock = row.require('date', (text) => `${parseDay(text)}T${timeOf(text)}`);
  const currency = row.read('currency', parseCurrency) ?? usual ?? '';
  const amount = (field: OrderField): Minor | null => readAmount(row, field, currency || 'EUR');
  const status = wordsOf(row, 'statusName');
  const names = ['billFullName', 'billCompany', 'deliveryFullName'] as const;
  return {
    code: row.require('code', parseOrderNumber) ?? '',
    day: wallClock?.slice(0, 10) ?? '',
    placed_at: wallClock ? fromWallClock(wallClock) : 0,
    status,
    is_cancelled: CANCELLED.test(fold(status)),
    currency,
    total: amount('totalPriceWithVat') ?? amount('priceToPay'),
    net_total: amount('totalPriceWithoutVat'),
    email: wordsOf(row, 'email').toLowerCase(),
    name: names.map((field) => wordsOf(row, field)).find(Boolean) ?? '',
    details: readDetails(row),
  };
}

function kindOf(type: string | undefined, code: string): OldLineKind {
  const found = KINDS.find(([, byType, byCode]) => (type ? byType.test(type) : byCode.test(code)));
  return found?.[0] ?? 'goods';
}

function readTotals(
  row: OrderRow,
  quantity: number,
  currency: string,
): Pick<OldLine, 'total' | 'net_total'> {
  let total = readAmount(row, 'itemTotalPriceWithVat', currency);
  if (total === null) {
    const each = readAmount(row, 'itemUnitPriceWithVat', currency);
    total = each === null ? null : amountOf(each, quantity);
  }
  const net = readAmount(row, 'itemTotalPriceWithoutVat', currency);
  if (net !== null || total === null) return { total, net_total: net };
  const rate = row.read('itemVatRate', (text) => within(parsePercent(text), 0, 100));
  const isKnown = typeof rate === 'number';
  return { total, net_total: isKnown ? scale(total, 10_000, 10_000 + toMinor(rate)) : null };
}

/** Undefined for a row that holds only the order's head. */
export function readLine(row: OrderRow, currency: string): OldLine | undefined {
  const [name, code] = [wordsOf(row, 'itemName'), row.read('itemCode', parseShoptetCode) ?? ''];
  if (!name && !row.text('itemCode')) return undefined;
  const parseQuantity = (text: string): number =>
    within(parseDecimal(text), -MOST_QUANTITY, MOST_QUANTITY);
  const quantity = row.read('itemAmount', parseQuantity) ?? 1;
  const totals = readTotals(row, quantity, currency || 'EUR');
  const kind = kindOf(row.text('itemType'), code);
  const takesOff = !code && quantity > 0 && (totals.total ?? totals.net_total ?? 0) < 0;
  return {
    kind: kind === 'goods' && takesOff ? 'discount' : kind,
    code,
    name,
    variant: wordsOf(row, 'itemVariantName'),
    quantity,
    unit: wordsOf(row, 'itemUnit'),
    ...totals,
  };
}
