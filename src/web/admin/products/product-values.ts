import type { FormValues } from '../../../common/forms';
import { emptyValue } from '../../../common/product-field-kinds';
import { byField } from '../../../common/product-fields';
import { translatedValues } from '../../../common/translated-fields';
import { type EditableProduct, pricesByName, readStockLevel } from '../../../shop/catalog';
import type { Shop } from '../../../shop/shop';
import { writeProductCodes } from '../fields';
import { amountText } from '../core';
import { REQUIRED_CHOICES, shownFields } from './plain-values';
import { writeChapters, writeCodes } from './product-lines';
import { asFormPicture } from './product-pictures';

const USUAL_VARIANT_PARTS = ['image', 'code', 'name', 'tag'];

export const NEW_PRODUCT: FormValues = {
  ...byField(REQUIRED_CHOICES, (field) => field.usual),
  type: 'single',
  visible: true,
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
  const prices = Object.entries(pricesByName(product.prices)).map(
    ([name, amount]) => [name, amountText(amount)] as const,
  );
  const tagsOf = (type: string): string =>
    product.tags
      .filter((tag) => tag.type === type)
      .map((tag) => tag.value)
      .join('\n');
  return {
    ...Object.fromEntries(prices),
    ...columns,
    ...shownFields(product.row),
    ...translatedValues(product.texts),
    ...writeChapters(product.chapters),
    category_ids: product.categoryIds.filter((id) => id !== columns.category_id),
    value_ids: product.attributeValueIds,
    option_ids: product.optionIds,
    keywords: tagsOf('keyword'),
    ribbons: tagsOf('ribbon'),
    codes: writeCodes(product.codes),
    parts: await writeProductCodes(shop, product.parts),
    related: await writeProductCodes(shop, product.relatedIds),
    variant_parts: shown
      ? Object.entries(shown).flatMap(([part, isOn]) => (isOn ? part : []))
      : USUAL_VARIANT_PARTS,
    pictures: product.pictures.map(asFormPicture),
  };
}

/** A new variant has nothing of its own yet, but the pieces that its parent still holds. */
export async function variantValues(shop: Shop, { row }: EditableProduct): Promise<FormValues> {
  return {
    ...NEW_PRODUCT,
    ...byField(REQUIRED_CHOICES, (field) => emptyValue(field, true) ?? ''),
    type: 'variant',
    parent_id: row.id,
    code: `${row.code}-`,
    stock: Math.max(0, (await readStockLevel(shop, row.id)) ?? 0) || '',
  };
}
