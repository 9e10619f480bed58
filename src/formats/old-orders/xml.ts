import { type Findings, rowCause } from '../faults';
import type { Source } from '../source';
import { parseDay } from '../tables';
import { readXmlRecords } from '../xml';
import { type FieldPaths, elementsAt, isXmlList, recordOf } from '../xml/records';
import { type OrderField, readHead, readLine } from './fields';
import type { OldOrdersFile, OrderPiece } from './types';

const BILLING = 'CUSTOMER/BILLING_ADDRESS';

function addressPaths(side: 'bill' | 'delivery', at: string): FieldPaths<OrderField> {
  return {
    [`${side}FullName`]: [`${at}/NAME`],
    [`${side}Company`]: [`${at}/COMPANY`],
    [`${side}Street`]: [`${at}/STREET`],
    [`${side}HouseNumber`]: [`${at}/HOUSENUMBER`],
    [`${side}City`]: [`${at}/CITY`],
    [`${side}Zip`]: [`${at}/ZIP`],
    [`${side}CountryName`]: [`${at}/COUNTRY`],
  };
}

const HEAD: FieldPaths<OrderField> = {
  code: ['CODE'],
  date: ['DATE'],
  statusName: ['STATUS'],
  currency: ['CURRENCY/CODE'],
  email: ['CUSTOMER/EMAIL'],
  phone: ['CUSTOMER/PHONE'],
  companyId: [`${BILLING}/COMPANY_ID`],
  vatId: [`${BILLING}/VAT_ID`],
  remark: ['REMARK'],
  shopRemark: ['SHOP_REMARK'],
  packageNumber: ['PACKAGE_NUMBER'],
  totalPriceWithVat: ['TOTAL_PRICE/WITH_VAT'],
  totalPriceWithoutVat: ['TOTAL_PRICE/WITHOUT_VAT'],
  priceToPay: ['TOTAL_PRICE/PRICE_TO_PAY'],
  ...addressPaths('bill', BILLING),
  ...addressPaths('delivery', 'CUSTOMER/SHIPPING_ADDRESS'),
};

const LINE: FieldPaths<OrderField> = {
  itemType: ['TYPE'],
  itemName: ['NAME'],
  itemCode: ['CODE'],
  itemVariantName: ['VARIANT_NAME'],
  itemAmount: ['AMOUNT'],
  itemUnit: ['UNIT'],
  itemVatRate: ['UNIT_PRICE/VAT_RATE', 'TOTAL_PRICE/VAT_RATE'],
  itemUnitPriceWithVat: ['UNIT_PRICE/WITH_VAT'],
  itemTotalPriceWithVat: ['TOTAL_PRICE/WITH_VAT'],
  itemTotalPriceWithoutVat: ['TOTAL_PRICE/WITHOUT_VAT'],
};

async function* readPieces(
  source: Source,
  currency: string | undefined,
  findings: Findings,
): AsyncGenerator<OrderPiece> {
  const firstRows = new Map<string, number>();
  for await (const element of readXmlRecords(source, 'ORDER')) {
    const record = recordOf(element, HEAD);
    const head = readHead(record, { currency, parseDay });
    const items = elementsAt(element, 'ORDER_ITEMS/ITEM').map((item) => recordOf(item, LINE));
    const lines = items.flatMap((item) => readLine(item, head.currency) ?? []);
    record.faults.push(...items.flatMap((item) => item.faults));
    const first = firstRows.get(head.code);
    if (first) record.refuse('code', rowCause('repeated', { row: first }));
    if (!record.passes(findings)) continue;
    // The copy lets go of the part of the file that the code was cut from.
    firstRows.set(structuredClone(head.code), record.row);
    yield { order: { ...head, lines }, rows: [record.row], isFaulty: false };
  }
}

export function openOrderXml(
  source: Source,
  { currency }: { currency?: string },
): OldOrdersFile | undefined {
  if (!isXmlList(source, 'ORDERS')) return undefined;
  return {
    format: 'shoptet-xml',
    codeColumn: 'CODE',
    pieces: (findings) => readPieces(source, currency, findings),
  };
}
