import { type Phrase, type Translate, say } from '../../../src/common/phrases';
import type { ImportReport } from '../../../src/shop/imports';

export const IMPORTS = '/admin/imports';
export const MOVE_PATH = `${IMPORTS}/move`;

/** These name options of the command or quote a parser's English, and have a twin for the screen. */
const WITH_TWIN = new Set([
  'row.currency',
  'file.czechFeed',
  'file.looksCzech',
  'file.vat',
  'file.xml',
  'file.unmappedColumn',
  'file.unknown.table',
  'warning.assumedCurrency',
  'warning.assumedGross',
  'warning.assumedRate',
  'warning.bank.assumedCurrency',
]);

const FORMAT_NAMES: Record<string, string> = {
  shoptet: 'Shoptet',
  woocommerce: 'WooCommerce',
  prestashop: 'PrestaShop',
  shopify: 'Shopify',
  heureka: 'Heureka',
  wordpress: 'WordPress',
  google: 'Google Merchant',
};

const NEEDED_FIELDS = ['code', 'name', 'price'];

/** A missing column goes by the label that the mapping offers for it. */
function valuesOnScreen(t: Translate, { values }: Phrase): Phrase['values'] {
  const field = NEEDED_FIELDS.find((name) => name === values?.name);
  return field ? { ...values, name: t(`admin-imports.productField.${field}`) } : values;
}

export function sayOnScreen(t: Translate, phrase: Phrase | string): string {
  if (typeof phrase === 'string') return t(phrase);
  const name = phrase.key.replace('admin-imports.', '');
  if (!WITH_TWIN.has(name)) return say(t, phrase);
  return t(`admin-imports.onScreen.${name}`, valuesOnScreen(t, phrase));
}

/** `Products (Shoptet)` */
export function contentsOf(t: Translate, { kind, format }: ImportReport): string {
  const origin = FORMAT_NAMES[format.replace(/-.*/, '')];
  const name = t(`admin-imports.kind.${kind}`);
  return origin ? `${name} (${origin})` : name;
}
