import type { FormValues } from '../../../common/forms';
import { translatedValues } from '../../../common/translated-fields';
import { type EditableProduct, PRICE_KINDS, amountOf } from '../../../shop/catalog';
import type { Shop } from '../../../shop/shop';
import { writeProductCodes } from '../fields';
import { amountText } from '../core';
import { writeChapters, writeCodes } from './product-lines';
import { asFormPicture } from './product-pictures';

export const PRICE_FIELDS = {
  price: PRICE_KINDS[0],
  price_czk: PRICE_KINDS[1],
  price_wholesale: PRICE_KINDS[2],
  price_wholesale_czk: PRICE_KINDS[3],
};

const USUAL_VARIANT_PARTS = ['image', 'code', 'name', 'tag'];

export const NEW_PRODUCT: FormValues = {
  type: 'single',
  visible: true,
  vat_class: 'standard',
  variant_view: 'grid',
  variant_parts: USUAL_VARIANT_PARTS,
};

/** The stored product as its form shows it. Prices come first, so the log names them first. */
export async function productValues(shop: Shop, product: EditableProduct): Promise<FormValues> {
  const {
    id: _id,
    revision: _revision,
    created_at: _created,
    updated_at: _updated,
    variant_view_setting: shown,
    ...columns
  } = product.row;
  const prices = Object.entries(PRICE_FIELDS).map(
    ([name, kind]) => [name, amountText(amountOf(product.prices, kind))] as const,
  );
  const tagsOf = (type: string): string =>
    product.tags
      .filter((tag) => tag.type === type)
      .map((tag) => tag.value)
      .join('\n');
  return {
    ...Object.fromEntries(prices),
    ...columns,
    ...translatedValues(product.texts),
    ...writeChapters(product.chapters),
    category_ids: product.categoryIds.filter((id) => id !== columns.category_id),
    value_ids: product.attributeValueIds,
    keywords: tagsOf('keyword'),
    ribbons: tagsOf('ribbon'),
    codes: writeCodes(product.codes),
    parts: await writeProductCodes(shop, product.parts),
    variant_parts: shown
      ? Object.entries(shown).flatMap(([part, isOn]) => (isOn ? part : []))
      : USUAL_VARIANT_PARTS,
    pictures: product.pictures.map(asFormPicture),
  };
}

/** A new variant begins with its parent's names, prices, tax and delivery. */
export async function variantValues(shop: Shop, parent: EditableProduct): Promise<FormValues> {
  const inherited = /^(name_|price|vat_class|weight|cart_limit|manufactured|lead_days|unit)/;
  const values = Object.entries(await productValues(shop, parent)).filter(([name]) =>
    inherited.test(name),
  );
  return {
    ...NEW_PRODUCT,
    ...Object.fromEntries(values),
    type: 'variant',
    parent_id: parent.row.id,
    code: `${parent.row.code}-`,
  };
}
