/** Files that owners bring and the shop does not read. Each is refused by its name. */
import type { Refusal } from '../common/refusal';
import { shorten } from '../common/text';
import { unreadableFile } from './faults';
import type { Source } from './source';
import { headerKey, sheetsOf } from './tables';
import { xmlOutline } from './xml';

/** The first that matches a file's first bytes names it. */
const SIGNATURES: [kind: string, pattern: RegExp][] = [
  ['pdf', /^\s*%PDF-/],
  ['oldOffice', /^\xd0\xcf.\xe0\xa1\xb1/],
  [
    'picture',
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif|mif)|II\*\0|MM\0\*)/s,
  ],
  ['openDocument', /^PK.*opendocument\.spreadsheet/s],
  ['document', /^(PK.*opendocument\.text|\{\\rtf)/s],
  ['archive', /^(PK\p{Cc}{2}|\p{Cc}\x8b|Rar!|7z\xbc\xaf)/u],
  ['database', /^(SQLite format 3|-+\s*(--\s*)?(MySQL|MariaDB|phpMyAdmin|PostgreSQL|Adminer))/],
];

const XML_ROOTS = new Map([
  ['html', 'webPage'],
  ['svg', 'picture'],
  ['workbook', 'oldOffice'],
  ['urlset', 'sitemap'],
  ['sitemapindex', 'sitemap'],
  ['orders', 'orders'],
  ['customers', 'customersXml'],
  ['categories', 'categories'],
  ['invoice', 'invoices'],
  ['invoices', 'invoices'],
  ['datapack', 'invoices'],
]);

/** Headers that stand together only in such an export, of Shoptet, Shopify, WooCommerce or PrestaShop. */
const HEADERS: [kind: string, ...headers: string[]][] = [
  ['orders', 'code', 'statusName'],
  ['orders', 'itemName', 'itemAmount'],
  ['orders', 'orderItemName', 'orderItemAmount'],
  ['orders', 'Financial Status', 'Lineitem name'],
  ['orders', 'Order Number', 'Order Status'],
  ['orders', 'Order ID', 'Order Date'],
  ['orders', 'Reference', 'New client', 'Payment'],
  ['categories', 'parentId', 'expandInMenu'],
  ['categories', 'parentId', 'parentUrl'],
  ['categories', 'Category ID', 'Parent category', 'Active (0/1)'],
  ['combinations', 'Attribute (Name:Type:Position)', 'Value (Value:Position)'],
];

function binaryKind({ signature, head, sheets }: Source): string | undefined {
  if (sheets) return undefined;
  const kind = SIGNATURES.find(([, pattern]) => pattern.test(signature))?.[0];
  return kind === 'archive' && head.includes('word/document.xml') ? 'document' : kind;
}

function xmlKind(source: Source): string | undefined {
  const outline = xmlOutline(source);
  const [root = '', first] = outline.map((name) => name.toLowerCase());
  return XML_ROOTS.get(root === 'shop' && first ? first : root);
}

function tableKind(source: Source): string | undefined {
  const rows = sheetsOf(source).flatMap(({ head }) => head);
  const keys = rows.map(
    (cells) => new Set(cells.filter((cell) => cell.length < 40).map(headerKey)),
  );
  const isThere = (headers: string[]): boolean =>
    keys.some((row) => headers.every((header) => row.has(headerKey(header))));
  return HEADERS.find(([, ...headers]) => isThere(headers))?.[0];
}

/** The refusal for a file that is known to be of such a kind. */
export function nameUnreadFile(source: Source): Refusal | undefined {
  const kind = binaryKind(source) ?? xmlKind(source) ?? tableKind(source);
  return kind === undefined ? undefined : unreadableFile(`other.${kind}`);
}

/** For a file of which only the shape is known. */
export function nameUnknownFile(source: Source): Refusal {
  const [root = ''] = xmlOutline(source);
  return unreadableFile(`unknown.${source.shape}`, { name: shorten(root, 60) });
}
