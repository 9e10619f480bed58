import { z } from 'zod';
import type { FormState } from '../../../common/forms';
import { type Picture, imagePath } from '../../../common/images';
import { indexBy } from '../../../common/lists';
import { Refusal, conflict, found, invalidFields } from '../../../common/refusal';
import { undoUnless } from '../../../platform/savepoints';
import {
  type EditableProduct,
  type ProductPicture,
  listNamedProducts,
  readEditableProduct,
} from '../../../shop/catalog';
import { copyProduct, deleteProduct, editProduct, repairCopies } from '../../../shop/products';
import { transact } from '../../../shop/shop';
import { form } from '../../core/form';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import {
  ADMIN,
  DELETED,
  SAVED,
  adminForm,
  comparable,
  describeChanges,
  editedId,
  pictureUpload,
  uploadedPictures,
} from '../core';
import { postedCategories, postedCategory } from '../fields';
import { withoutHiddenPurchases } from '../suppliers/purchasing';
import { changedByOthers } from './other-changes';
import { type ProductInput, productSchema, toProductEdit } from './product-input';
import { productPage } from './product-page';
import { MOST_PICTURES, asFormPicture, postedPictures } from './product-pictures';
import { productValues } from './product-values';

const PRODUCTS = '/admin/products';
const MOST_UPLOADS = 20;
const THUMBNAIL_WIDTH = 320;

interface Outcome {
  id: number;
  name: string;
  detail?: string;
}

/** An imported picture keeps its source, so that the next import does not fetch it again. */
function withSources(pictures: ProductPicture[], stored?: EditableProduct): ProductPicture[] {
  const before = indexBy(stored?.pictures ?? [], ({ file }) => file);
  const distinct = [...indexBy(pictures, ({ file }) => file).values()];
  if (distinct.length > MOST_PICTURES)
    throw invalidFields({ pictures: { key: 'fields.tooMany', values: { limit: MOST_PICTURES } } });
  return distinct.map((picture) => ({
    ...picture,
    source_url: before.get(picture.file)?.source_url,
  }));
}

async function saveForm(
  visit: Visit,
  input: ProductInput,
  pictures: ProductPicture[],
): Promise<Outcome> {
  const { shop } = visit;
  const id = editedId(visit);
  const stored = id === undefined ? undefined : await readEditableProduct(shop, id);
  const before = stored ? await productValues(shop, stored) : {};
  if (stored && changedByOthers(input.seen, withoutHiddenPurchases(visit, before)).length > 0)
    throw conflict('stale', 'admin-products.stale.message');
  const edit = await toProductEdit(shop, input, stored);
  edit.draft.fields = withoutHiddenPurchases(visit, edit.draft.fields ?? {});
  edit.draft.pictures = withSources(pictures, stored);
  // What a field such as the first stock does cannot be seen in the product's values.
  const hasUnseen = Object.entries(input).some(
    ([name, value]) => name !== 'seen' && !(name in before) && comparable(value) !== '',
  );
  const { savedId, detail } = await undoUnless(
    shop,
    async (shop) => {
      const savedId = await editProduct(shop, edit, stored?.row);
      const after = await productValues(shop, await readEditableProduct(shop, savedId));
      const told = stored ? after : { price: after.price, code: after.code };
      return { savedId, detail: describeChanges(before, told) };
    },
    ({ detail }) => detail !== '' || hasUnseen,
  );
  if (stored && detail === '') await repairCopies(shop, stored.row);
  const [saved] = await listNamedProducts(shop, 'id', [savedId]);
  return { id: savedId, name: found(saved).name, detail };
}

/** The refused form shows its files as stored pictures, which can be ordered and described. */
async function refusedProduct(visit: Visit, state: FormState): Promise<Reply> {
  const uploaded = await uploadedPictures(visit, 'pictures').catch((error: unknown): Picture[] => {
    if (error instanceof Refusal) return [];
    throw error;
  });
  const pictures = [...postedPictures(visit.body), ...uploaded.map(asFormPicture)];
  const files = uploaded.length > 0 ? [] : state.files;
  return productPage(visit, { ...state, files, values: { ...state.values, pictures } });
}

async function namedInAddress(visit: Visit): Promise<Outcome> {
  const [product] = await listNamedProducts(visit.shop, 'id', [idParam(visit)]);
  const { id, name, code } = found(product);
  return { id, name, detail: `code: ${code}` };
}

export const productRoutes: Route[] = [
  get(`${PRODUCTS}/:id`, ADMIN, (visit) => productPage(visit)),
  ...adminForm({
    path: `${PRODUCTS}/:id`,
    upload: pictureUpload({ pictures: MOST_UPLOADS }),
    schema: productSchema,
    async act(visit, typed) {
      const input = {
        ...typed,
        category_id: await postedCategory(visit, 'category_id'),
        category_ids: await postedCategories(visit, 'category_ids'),
      };
      const pictures = [
        ...postedPictures(visit.body),
        ...(await uploadedPictures(visit, 'pictures')),
      ];
      return transact(visit.shop, (shop) => saveForm({ ...visit, shop }, input, pictures));
    },
    log: ({ id, name, detail }) =>
      detail
        ? {
            action: 'admin-products.log.productSaved',
            subject: name,
            detail,
            path: `${PRODUCTS}/${id}`,
          }
        : undefined,
    done: (visit, { id }) => redirect(visit.href(`${PRODUCTS}/${id}`), SAVED),
    refused: refusedProduct,
  }),
  ...adminForm({
    path: `${PRODUCTS}/:id/copy`,
    runs: 'in-steps',
    schema: z.object({}),
    async act(visit) {
      const product = await namedInAddress(visit);
      return { ...product, id: await copyProduct(visit.shop, product.id) };
    },
    log: ({ id, name, detail }) => ({
      action: 'admin-products.log.productCopied',
      subject: name,
      detail,
      path: `${PRODUCTS}/${id}`,
    }),
    done: (visit, { id }) =>
      redirect(visit.href(`${PRODUCTS}/${id}`), { phrase: 'admin-products.product.copied' }),
  }),
  ...adminForm({
    path: `${PRODUCTS}/:id/delete`,
    runs: 'in-steps',
    schema: z.object({}),
    async act(visit) {
      const product = await namedInAddress(visit);
      return { ...product, isKept: (await deleteProduct(visit.shop, product.id)) === 'hidden' };
    },
    log: ({ name, detail, isKept }) => ({
      action: isKept ? 'admin-products.log.productHidden' : 'admin-products.log.productDeleted',
      subject: name,
      detail,
    }),
    done: (visit, { id, isKept }) =>
      isKept
        ? redirect(visit.href(`${PRODUCTS}/${id}`), {
            phrase: 'admin-products.product.hiddenInstead',
            tone: 'info',
          })
        : redirect(visit.href(PRODUCTS), DELETED),
  }),
  ...form({
    ...ADMIN,
    upload: pictureUpload({ pictures: 1 }),
    schema: z.object({}),
    call: { path: '/api/admin/product-pictures' },
    async act(visit) {
      const [picture] = await uploadedPictures(visit, 'pictures');
      if (!picture) throw invalidFields({ pictures: 'fields.required' });
      return { ...picture, src: imagePath(picture.file, THUMBNAIL_WIDTH) };
    },
  }),
];
