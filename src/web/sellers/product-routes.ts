import { z } from 'zod';
import { SellerProductsPage } from '../../../views/sellers/SellerProductsPage';
import {
  LARGEST_AMOUNT,
  asNumber,
  id,
  listOf,
  longText,
  optional,
  optionalText,
} from '../../common/fields';
import type { FormState } from '../../common/forms';
import { toMajor, toMinor } from '../../common/money';
import { found } from '../../common/refusal';
import { LARGEST_PDF, SELLER_PATHS } from '../../common/sellers';
import { MEDIUM_LIFE } from '../../common/toast-lives';
import { loadCategoryTree } from '../../shop/catalog';
import {
  type SellerProduct,
  type SellerProductDraft,
  addSellerProduct,
  changeSellerProduct,
  listCommissionTypes,
  listSellerProducts,
  loadLatestGroups,
  loadSellerProduct,
  removeSellerProduct,
  typesInForce,
} from '../../shop/sellers';
import { readAttachmentFile } from '../../shop/guides';
import type { Shop } from '../../shop/shop';
import { accountPage } from '../customers/account-page';
import { form } from '../core/form';
import { type Reply, download, json, redirect } from '../core/reply';
import { type CallReply, type Route, type RouteOptions, get } from '../core/route';
import { type Visit, accountOf, idParam } from '../core/visit';
import { refusalToast } from '../layout/page';
import { CALLS, SELLER, ownSeller, uploadIn } from './access';
import { commissionTypeJson, sellerProductsJson } from './json';

const PATH = SELLER_PATHS.products;

const UPLOADING: RouteOptions = {
  ...SELLER,
  limit: { times: 40, seconds: 600 },
  // With room above the limits, so that the rule can say which of them a file is over.
  upload: {
    fields: { image: 1, attachment: 1 },
    maxBytes: LARGEST_PDF * 1.5,
    tooLarge: 'sellers.files.large',
  },
};

/** A third decimal is refused, not rounded: "1,299" may well mean 1299. */
const PRICE = z
  .number('sellers.products.notPrice')
  .positive('sellers.products.noPrice')
  .max(LARGEST_AMOUNT)
  .refine((price) => toMajor(toMinor(price)) === price, 'sellers.products.finePrice');

const FIELDS = z.object({
  name: optionalText(150),
  description: longText(5000),
  price: optional(z.preprocess(asNumber, PRICE).transform(toMinor)),
  commission_types: listOf(optional(id()), 50),
});

async function draftOf(visit: Visit, input: z.infer<typeof FIELDS>): Promise<SellerProductDraft> {
  const compulsory = typesInForce(await listCommissionTypes(visit.shop)).map((type) => type.id);
  const chosen = input.commission_types.flatMap((each) => each ?? []);
  return {
    price: input.price,
    image: uploadIn(visit, 'image')?.content,
    pdf: uploadIn(visit, 'attachment'),
    ...('name' in visit.body && { name: input.name }),
    ...('description' in visit.body && { description: input.description }),
    ...('commission_types' in visit.body && {
      commissionTypeIds: chosen.filter((each) => !compulsory.includes(each)),
    }),
  };
}

async function ownProduct(visit: Visit): Promise<SellerProduct> {
  return loadSellerProduct(visit.shop, found(await ownSeller(visit)).id, idParam(visit));
}

async function showProducts(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop } = visit;
  const seller = await ownSeller(visit);
  const props = {
    seller,
    products: seller ? await listSellerProducts(shop, seller.id) : [],
    types: await listCommissionTypes(shop),
    categories: (await loadCategoryTree(shop, visit.language)).byId,
    refused,
  };
  return accountPage(visit, SellerProductsPage, props, {
    title: visit.t('layout.account.products'),
    toast: refusalToast(refused, MEDIUM_LIFE),
  });
}

function backWith(phrase: string): (visit: Visit) => Reply {
  return (visit) => redirect(visit.href(PATH), { phrase, life: MEDIUM_LIFE });
}

/** The page's own form asks for a `notice`, because it loads the page anew afterwards. */
function answerWith(
  phrase: string,
): (
  visit: Visit,
  product: SellerProduct,
) => Promise<CallReply<'POST /api/consumer/seller/product'>> {
  return async (visit, product) => {
    const [item] = await sellerProductsJson(visit, [product]);
    const notice = visit.body.notice ? { phrase, life: MEDIUM_LIFE } : undefined;
    return { ...json({ success: true, id: product.id, item: found(item) }), notice };
  };
}

export async function productPdf(shop: Shop, product: SellerProduct): Promise<Reply> {
  const { name, type, content } = await readAttachmentFile(shop, found(product.attachmentId));
  return download({ name, type, body: content });
}

export const sellerProductRoutes: Route[] = [
  get(PATH, SELLER, (visit) => showProducts(visit)),
  get(`${PATH}/:id/pdf`, SELLER, async (visit) => productPdf(visit.shop, await ownProduct(visit))),
  get(`${CALLS}/product`, SELLER, async (visit) => {
    const seller = await ownSeller(visit);
    const products = seller ? await listSellerProducts(visit.shop, seller.id) : [];
    return json({ items: await sellerProductsJson(visit, products), total: products.length });
  }),
  ...form({
    ...UPLOADING,
    schema: FIELDS.extend({ type: optional(z.enum(['product', 'attachment'], 'fields.choice')) }),
    async act(visit, { type = 'product', ...input }) {
      return addSellerProduct(visit.shop, accountOf(visit).id, type, await draftOf(visit, input));
    },
    page: { path: PATH, done: backWith('sellers.products.added'), refused: showProducts },
    call: { path: `${CALLS}/product`, done: answerWith('sellers.products.added') },
  }),
  ...form({
    ...UPLOADING,
    schema: FIELDS.extend({ id: id() }),
    async act(visit, input) {
      const draft = await draftOf(visit, input);
      return changeSellerProduct(visit.shop, accountOf(visit).id, input.id, draft);
    },
    page: {
      path: `${PATH}/upravit`,
      done: backWith('sellers.products.saved'),
      refused: showProducts,
    },
    call: { path: `${CALLS}/product/update`, done: answerWith('sellers.products.saved') },
  }),
  ...form({
    ...SELLER,
    schema: z.object({ id: id() }),
    act: (visit, input) => removeSellerProduct(visit.shop, accountOf(visit).id, input.id),
    page: { path: `${PATH}/odstranit`, done: backWith('sellers.products.removed') },
    call: { path: `${CALLS}/product/delete` },
  }),
  get(`${CALLS}/commission-types`, SELLER, async ({ shop }) => {
    const types = await listCommissionTypes(shop);
    return json({ items: types.map(commissionTypeJson), total: types.length });
  }),
  get(`${CALLS}/commission-group/latest/:id`, SELLER, async (visit) => {
    const product = await ownProduct(visit);
    const group = found((await loadLatestGroups(visit.shop, [product.id])).get(product.id));
    const types = typesInForce(await listCommissionTypes(visit.shop), group.type_ids);
    return json({ id: group.id, commission_type_ids: types.map((type) => type.id) });
  }),
];
