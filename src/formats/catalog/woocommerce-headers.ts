/** WooCommerce translates its headers, and the wording has changed between its versions. */
import { fold } from '../../common/text';
import { bySynonyms } from '../tables';

const REGULAR_PRICE = [
  'Regular price',
  'Běžná cena',
  'Bežná cena',
  'Normálna cena',
  'Základní cena',
];

const columnOf = bySynonyms<string>({
  id: [],
  type: ['Typ'],
  code: ['SKU', 'Katalogové číslo', 'Kat. číslo'],
  name: ['Jméno', 'Název', 'Meno', 'Názov'],
  visible: ['Published', 'Publikovaný', 'Publikované', 'Publikováno', 'Zverejnené', 'Zveřejněno'],
  featured: ['Is featured?', 'Je doporučený?', 'Doporučený?', 'Je odporúčaný?', 'Odporúčaný?'],
  unlisted: ['Visibility in catalog', 'Viditelnost v katalogu'],
  short_description: ['Krátký popis', 'Stručný popis'],
  description: ['Popis'],
  ean: ['GTIN, UPC, EAN, or ISBN', 'GTIN, UPC, EAN nebo ISBN', 'GTIN, UPC, EAN alebo ISBN'],
  in_stock: ['Skladem?', 'Skladom?', 'Na sklade?'],
  stock: ['Sklad', 'Zásoby', 'Zásoba'],
  sold_by: ['Merná jednotka', 'Jednotka'],
  quantity_min: ['Meta: minimum_allowed_quantity'],
  backorders: ['Backorders allowed?'],
  single: ['Sold individually?'],
  price: REGULAR_PRICE,
  sale_price: ['Akční cena', 'Akciová cena', 'Cena po slevě', 'Cena po zľave', 'Zľavnená cena'],
  sale_from: ['Date sale price starts'],
  sale_to: ['Date sale price ends'],
  price_purchase: ['Cost of goods', 'Nákupná cena', 'Nákupní cena'],
  plugin_cost: ['Meta: _wc_cog_cost'],
  supplier: ['Dodávateľ'],
  category: ['Categories', 'Kategorie'],
  tags: ['Štítky'],
  image: ['Images', 'Obrázky'],
  parent_code: ['Parent', 'Nadřazené', 'Nadřazený', 'Nadradený', 'Nadradené', 'Rodič'],
  parts: ['Grouped products', 'Seskupené produkty', 'Zoskupené produkty'],
  upsells: ['Upsell', 'Navyšovací prodej', 'Navyšujúci predaj', 'Navýšený predaj'],
  cross_sells: ['Křížový prodej', 'Křížové prodeje', 'Krížový predaj', 'Krížové predaje'],
  manufacturer: ['Brands'],
  url: ['Permalink'],
  seo_title: ['Meta: _yoast_wpseo_title'],
  seo_description: ['Meta: _yoast_wpseo_metadesc'],
  rank_title: ['Meta: rank_math_title'],
  rank_description: ['Meta: rank_math_description'],
  weight: ['Weight (kg)', 'Hmotnost (kg)', 'Váha (kg)'],
  weight_g: ['Hmotnost (g)', 'Váha (g)'],
  weight_lbs: [],
  weight_oz: [],
});

/** Sentences, which are known by their stems. */
const PHRASES: [field: string, pattern: RegExp][] = [
  ['sale_from', /^datum .*(zaci?at|zacin|zahaj)/],
  ['sale_to', /^datum .*(konc|konec)/],
  ['backorders', /povol.*objednav|objednav.*povol/],
  ['single', /^(pro|pre)da\w+ .*(jednotliv|samostatn)/],
];

function attributeField(words: string): string | undefined {
  const number = /\d+/.exec(words)?.[0];
  if (!number || !/attribute|atribut|vlastnost/.test(words) || words.startsWith('meta:'))
    return undefined;
  if (/\b(name|nazev|nazov|j?meno)\b/.test(words)) return `name:${number}`;
  return /\b(value|hodnot)/.test(words) ? `value:${number}` : undefined;
}

export function isOwnHeader(header: string): boolean {
  return ['id', ...REGULAR_PRICE.map(fold)].includes(fold(header));
}

export function fieldOf(header: string, position = 0, row: string[] = []): string | undefined {
  const words = fold(header);
  // In Slovak these are the tags, and in both languages the brands, which come after the tags.
  if (words === 'znacky') {
    const followsTags = row.slice(0, position).some((cell) => /^(znacky|stitky)$/.test(fold(cell)));
    return followsTags ? 'manufacturer' : 'tags';
  }
  return (
    columnOf(header) ?? attributeField(words) ?? PHRASES.find(([, stems]) => stems.test(words))?.[0]
  );
}
