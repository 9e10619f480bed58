import { parse } from 'csv-parse/sync';
import { say } from '../../src/common/phrases';
import { openBuffer } from '../../src/formats/source';
import { translator } from '../../src/platform/translations';
import { exportProducts, importFile } from '../../src/shop/imports';

export const english = (phrase) => say(translator('en'), phrase);

export async function load(shop, content, options = {}) {
  return importFile(await shop.open(), await openBuffer(Buffer.from(content)), options);
}

/** The English message with which the whole file is refused. */
export function refusalOf(work) {
  return work.then(
    () => 'not refused',
    (error) => english(error.phrase),
  );
}

export function faultsOf(report) {
  return report.errors.map(({ row, column, cause }) => `${row} ${column}: ${english(cause)}`);
}

export async function exported(shop) {
  let text = '';
  for await (const part of exportProducts(await shop.open())) text += part;
  return text;
}

export async function exportedByCode(shop) {
  const rows = parse(await exported(shop), { bom: true, columns: true });
  return Object.fromEntries(rows.map((row) => [row['code'], row]));
}

export function feed(...items) {
  const body = items.map((item) => `<SHOPITEM>${item}</SHOPITEM>`).join('\n');
  return `<?xml version="1.0" encoding="utf-8"?>\n<SHOP>\n${body}\n</SHOP>`;
}

export function feedItem(id, name, price, more = '') {
  return `<ITEM_ID>${id}</ITEM_ID><PRODUCTNAME>${name}</PRODUCTNAME><PRICE_VAT>${price}</PRICE_VAT>${more}`;
}

/** Imports a file, and proves that importing it again changes nothing. */
export async function moveInto(shop, content, options = {}) {
  const report = await load(shop, content, { images: false, ...options });
  expect(faultsOf(report)).toEqual([]);
  expect(report.outcome).toBe('imported');
  expect(await load(shop, content, { images: false, ...options })).toMatchObject({
    created: 0,
    updated: 0,
  });
  return { ...report, notes: report.warnings.map(english).join('\n') };
}
