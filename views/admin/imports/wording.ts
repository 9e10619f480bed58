import { type Phrase, type Translate, say } from '../../../src/common/phrases';
import type { ImportReport } from '../../../src/shop/imports';

export const IMPORTS = '/admin/imports';

/** These name options of the command, and have a twin that names the screen's fields. */
const WITH_TWIN = new Set([
  'row.currency',
  'file.czechFeed',
  'file.vat',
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
  shopify: 'Shopify',
  heureka: 'Heureka',
  google: 'Google Merchant',
};

export function sayOnScreen(t: Translate, phrase: Phrase | string): string {
  if (typeof phrase === 'string') return t(phrase);
  const name = phrase.key.replace('admin-imports.', '');
  return WITH_TWIN.has(name) ? t(`admin-imports.onScreen.${name}`, phrase.values) : say(t, phrase);
}

/** `Products (Shoptet)` */
export function contentsOf(t: Translate, { kind, format }: ImportReport): string {
  const origin = FORMAT_NAMES[format.replace(/-.*/, '')];
  const name = t(`admin-imports.kind.${kind}`);
  return origin ? `${name} (${origin})` : name;
}
