import { SEARCHED_CODE } from '../../common/product-fields';
import { toMinor } from '../../common/money';
import type { PriceChange, ProductDraft, ProductTag } from '../../shop/catalog';
import { inLanguage, textsOf } from './contents/languages';
import { MAKERS, SAFETY_NOTES } from './contents/makers';
import type { DemoProduct } from './contents/product';
import { type DemoVariant, recipesOf } from './contents/variants';
import { type Demo, lookUp } from './demo';

const WHOLESALE_SHARE = 0.75;
const PURCHASE_SHARE = 0.45;

export function euroPrice(euros: number): PriceChange {
  return { currency: 'EUR', tier: 'retail', amount: toMinor(euros) };
}

/** GS1 keeps the prefix 200 for use within a company, so these belong to no real product. */
function makeEan(serial: number): string {
  const digits = `200${String(serial).padStart(9, '0')}`;
  const total = [...digits].reduce((sum, digit, at) => sum + Number(digit) * (at % 2 ? 3 : 1), 0);
  return `${digits}${(10 - (total % 10)) % 10}`;
}

function pricesOf(product: DemoProduct, euros: number): PriceChange[] {
  const prices = [euroPrice(euros)];
  if (product.czk) prices.push({ currency: 'CZK', tier: 'retail', amount: toMinor(product.czk) });
  if (product.wholesale) {
    const amount = Math.round(toMinor(euros) * WHOLESALE_SHARE);
    prices.push({ currency: 'EUR', tier: 'wholesale', amount });
  }
  return prices;
}

function tagsOf({ ribbon, keywords }: DemoProduct): ProductTag[] {
  const tags = (keywords?.split(', ') ?? []).map((value) => ({ type: 'keyword', value }));
  return ribbon ? [{ type: 'ribbon', value: ribbon }, ...tags] : tags;
}

function stockOf(product: DemoProduct, quantity: number): ProductDraft['stock'] {
  const neverRunsOut = product.parts || product.file || product.fields?.manufactured;
  return neverRunsOut ? undefined : { quantity, cause: { reason: 'receipt' } };
}

function fieldsOf(product: DemoProduct, serial: number): ProductDraft['fields'] {
  const maker = MAKERS[product.maker];
  return {
    ean: product.file ? '' : makeEan(serial),
    weight_grams: product.grams,
    manufacturer: maker.name,
    manufacturer_contact: maker.contact,
    unit: product.measure?.[1] ?? null,
    unit_amount: product.measure?.[0] ?? null,
    ...product.fields,
  };
}

/** A set has those of its parts, and a download has none. */
function purchasingOf(product: DemoProduct, euros: number, number: number): ProductDraft['fields'] {
  if (product.parts || product.file) return {};
  return {
    supplier: MAKERS[product.maker].name,
    price_purchase: Math.round(toMinor(euros) * PURCHASE_SHARE),
    shelf: `${'ABCDEFGH'.charAt(Math.floor(number / 15) % 8)}${(number % 15) + 1}`,
  };
}

export function draftProduct(demo: Demo, product: DemoProduct, number: number): ProductDraft {
  const hasVariants = Boolean(product.colors ?? product.sizes);
  const categories = [product.category, ...(product.alsoIn ?? [])];
  return {
    fields: {
      code: `KL-${1001 + number}`,
      type: product.parts ? 'set' : 'single',
      ...(product.file && {
        type: 'attachment',
        attachment_id: lookUp(demo.attachments, product.file),
      }),
      // Bestsellers lead, so that the home page shows goods of every category.
      position: product.ribbon === 'Bestseller' ? 0 : 1,
      variant_view: product.sizes ? 'list' : 'grid',
      ...(product.sizes && {
        variant_view_setting: { image: false, id: false, code: true, name: true, tag: false },
      }),
      ...fieldsOf(product, (1001 + number) * 100),
      ...purchasingOf(product, product.price, number),
      ...(hasVariants && { ean: '' }),
    },
    texts: textsOf(product.name, (name, language) => ({
      name,
      description: inLanguage(product.about, language),
      safety: product.safety && inLanguage(SAFETY_NOTES[product.safety], language),
    })),
    prices: pricesOf(product, product.was ?? product.price),
    categoryIds: categories.map((key) => lookUp(demo.categories, key)),
    tags: tagsOf(product),
    codes: [{ type: SEARCHED_CODE, code: `${product.maker.toUpperCase()}${4100 + number * 7}` }],
    pictures: recipesOf(product).map((recipe) => lookUp(demo.pictures, recipe)),
    parts: Object.entries(product.parts ?? {}).map(([key, quantity]) => ({
      id: lookUp(demo.products, key),
      quantity,
    })),
    stock: hasVariants ? undefined : stockOf(product, product.stock ?? 18 + ((number * 29) % 140)),
  };
}

export function draftVariant(
  demo: Demo,
  parent: DemoProduct & { id: number; number: number },
  variant: DemoVariant,
): ProductDraft {
  const { position, label } = variant;
  const scarce = variant.color && parent.scarce?.[variant.color];
  const stock = variant.stock ?? scarce ?? 20 + ((parent.number * 13 + position * 31) % 100);
  return {
    fields: {
      ...fieldsOf(parent, (1001 + parent.number) * 100 + position),
      code: `KL-${1001 + parent.number}-${position}`,
      ...purchasingOf(parent, variant.price, parent.number),
      parent_id: parent.id,
      position,
    },
    texts: textsOf(parent.name, (name, language) => ({
      name: label ? `${name} – ${inLanguage(label, language)}` : '',
    })),
    prices: pricesOf(parent, variant.price),
    pictures: [lookUp(demo.pictures, variant.recipe)],
    stock: stockOf(parent, stock),
  };
}
