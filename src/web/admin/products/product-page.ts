import { ProductPage, type ProductPageProps } from '../../../../views/admin/products/ProductPage';
import { parseId } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { isPresent } from '../../../common/lists';
import { productPath } from '../../../common/paths';
import { slugify } from '../../../common/text';
import {
  type EditableProduct,
  findProductSale,
  listAdminVariants,
  listAttachmentChoices,
  listAttributeChoices,
  listNamedProducts,
  listPriceHistory,
  readEditableProduct,
  readSaleUnits,
  readStockLevel,
} from '../../../shop/catalog';
import type { Reply } from '../../core/reply';
import type { Visit } from '../../core/visit';
import { adminPage, comparable, editedId } from '../core';
import { optionTicks } from '../options/option-ticks';
import { categoryChoices } from '../fields';
import {
  hasPurchaseFields,
  supplierOptions,
  withoutHiddenPurchases,
} from '../suppliers/purchasing';
import { mergeChanges, withSeen } from './other-changes';
import { previewsOf } from './previews';
import { describeInheritance } from './product-inheritance';
import { NEW_PRODUCT, productValues, variantValues } from './product-values';
import { vatClassOptions } from './vat-options';

function idsIn(value: unknown): number[] {
  return comparable(value).split(',').map(parseId).filter(isPresent);
}

async function firstValues({ shop, query }: Visit): Promise<FormValues> {
  const [parentId] = idsIn(query.parent);
  return parentId ? variantValues(shop, await readEditableProduct(shop, parentId)) : NEW_PRODUCT;
}

async function stateOf(
  visit: Visit,
  stored?: EditableProduct,
  refused?: FormState,
): Promise<FormState> {
  if (!stored) return refused ?? blankForm(await firstValues(visit));
  const values = withoutHiddenPurchases(visit, await productValues(visit.shop, stored));
  return refused ? mergeChanges(visit, refused, values) : blankForm(withSeen(values));
}

async function factsOf(
  { shop }: Visit,
  { row, texts }: EditableProduct,
  name: string,
): Promise<ProductPageProps['product']> {
  return {
    id: row.id,
    type: row.type,
    isVisible: row.visible,
    path: productPath({ id: row.id, slug: texts.sk?.own_slug || slugify(name) }),
    stock: await readStockLevel(shop, row.id),
    sale: await findProductSale(shop, row.id),
    variants: await listAdminVariants(shop, row.id),
    history: await listPriceHistory(shop, row.id),
  };
}

export async function productPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop, t } = visit;
  const id = editedId(visit);
  const stored = id === undefined ? undefined : await readEditableProduct(shop, id);
  const state = await stateOf(visit, stored, refused);
  const [parent] = await listNamedProducts(
    shop,
    'id',
    idsIn(stored ? stored.row.parent_id : state.values.parent_id),
  );
  const [named] = await listNamedProducts(shop, 'id', idsIn(id));
  const ofParent =
    parent && (await productValues(shop, await readEditableProduct(shop, parent.id)));
  const title =
    named?.name ?? t(parent ? 'admin-products.product.newVariant' : 'admin-products.product.new');
  const countedId = id ?? parent?.id ?? 0;
  const props: ProductPageProps = {
    title,
    state,
    parent: parent && { ...parent, stock: await readStockLevel(shop, parent.id) },
    soldBy: (await readSaleUnits(shop, [countedId])).get(countedId),
    inheritance: ofParent && describeInheritance(state.values, ofParent),
    previews:
      stored &&
      previewsOf(visit, state.values, { folder: `/p/${id}`, name: title, usualIn: () => title }),
    product: stored && (await factsOf(visit, stored, title)),
    categories: await categoryChoices(visit),
    attributes: await listAttributeChoices(shop, idsIn(state.values.value_ids)),
    options: stored && !parent ? await optionTicks(visit) : [],
    suppliers: hasPurchaseFields(visit, 'products') ? await supplierOptions(shop) : undefined,
    attachments: (await listAttachmentChoices(shop)).map(({ id, name }) => ({
      value: id,
      label: name,
    })),
    vatClasses: vatClassOptions(visit),
  };
  return adminPage(visit, ProductPage, props, title);
}
