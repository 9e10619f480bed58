import type { Picture } from '../../common/images';
import type { Minor } from '../../common/money';
import { type FieldErrors, Refusal, conflict, found, invalidFields } from '../../common/refusal';
import {
  LARGEST_PDF,
  LARGEST_PRODUCT_IMAGE,
  MOST_SELLER_PRODUCTS,
  PRODUCT_STATE,
  SELLER_PATHS,
} from '../../common/sellers';
import { type Content, readContent, readFirstBytes } from '../../platform/content';
import { textToHtml } from '../../platform/html';
import { type ProductDraft, findFreeCode } from '../catalog';
import { deleteAttachment, saveAttachment } from '../guides';
import type { Seller, SellerProduct } from './types';
import { badFile, storeSellerImage } from './pictures';
import { chooseCommissionTypes } from './commissions';
import {
  delistProduct,
  enlistProduct,
  listSellerProducts,
  loadSellerProduct,
  noteOnProduct,
} from './products';
import { findSeller, lockSeller } from './shops';
import { mailVerdict } from './letters';
import { type Shop, transact } from '../shop';
import { deleteProduct, saveProduct } from '../products';

/** Working days for the seller to bring the goods. Their stock is not tracked until staff set it. */
const LEAD_DAYS = 5;

/** In a change, what is left out stays as it was. */
export interface SellerProductDraft {
  name?: string;
  price?: Minor;
  description?: string;
  commissionTypeIds?: number[];
  image?: Content;
  pdf?: { name: string; content: Content };
}

interface Uploads {
  picture?: Picture;
  attachmentId?: number;
}

function requireFields(values: Record<string, unknown>): void {
  const missing = Object.keys(values).filter((name) => !values[name]);
  const fields: FieldErrors = Object.fromEntries(missing.map((name) => [name, 'fields.required']));
  if (missing.length > 0) throw new Refusal(422, 'invalid', 'sellers.products.required', fields);
}

async function checkFiles({ image, pdf }: SellerProductDraft): Promise<void> {
  if (image && image.length > LARGEST_PRODUCT_IMAGE)
    throw badFile('image', 'sellers.files.largeImage');
  if (!pdf) return;
  if (pdf.content.length > LARGEST_PDF) throw badFile('attachment', 'sellers.files.largePdf');
  const start = await readFirstBytes(pdf.content, 5);
  const isPdf = /\.pdf$/i.test(pdf.name) && start.toString('latin1') === '%PDF-';
  if (!isPdf) throw badFile('attachment', 'sellers.files.notPdf');
}

/** A file that something else still uses stays. */
async function discardAttachment(shop: Shop, id: number | null | undefined): Promise<void> {
  if (!id) return;
  await deleteAttachment(shop, id).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

/** Stores the files before the transaction, which then need not wait for them. */
async function withUploads<Result>(
  shop: Shop,
  draft: SellerProductDraft,
  save: (shop: Shop, uploads: Uploads) => Promise<Result>,
): Promise<Result> {
  await checkFiles(draft);
  const { image, pdf } = draft;
  const picture = image && (await storeSellerImage(shop, image, 'sellers.files.notImage'));
  const file = pdf && {
    name: pdf.name,
    content: await readContent(pdf.content),
    type: 'application/pdf',
  };
  const attachmentId = file && (await saveAttachment(shop, { name: file.name, file }));
  try {
    return await transact(shop, (shop) => save(shop, { picture, attachmentId }));
  } catch (error) {
    await discardAttachment(shop, attachmentId);
    throw error;
  }
}

function pricesOf(amount: Minor | undefined): ProductDraft['prices'] {
  return amount === undefined ? [] : [{ currency: 'EUR', tier: 'retail', amount }];
}

async function writeDraft(
  shop: Shop,
  { id, sellerId }: Pick<SellerProduct, 'id' | 'sellerId'>,
  { name, price, description, commissionTypeIds }: SellerProductDraft,
  { picture, attachmentId }: Uploads,
): Promise<void> {
  const html = description === undefined ? undefined : textToHtml(description);
  await saveProduct(shop, {
    id,
    fields: { attachment_id: attachmentId },
    texts: { sk: { name, description: html } },
    prices: pricesOf(price),
    pictures: picture && [picture],
  });
  if (description !== undefined) await noteOnProduct(shop, id, { description });
  if (commissionTypeIds) await chooseCommissionTypes(shop, id, commissionTypeIds);
  const saved = await loadSellerProduct(shop, sellerId, id);
  if (!saved.attachmentId) return;
  await saveAttachment(shop, { id: saved.attachmentId, name: saved.name, picture: saved.picture });
}

async function checkRoom(shop: Shop, seller: Seller | undefined): Promise<Seller> {
  if (!seller) throw conflict('shop_missing', 'sellers.products.noShop');
  if ((await listSellerProducts(shop, seller.id)).length >= MOST_SELLER_PRODUCTS) {
    const values = { limit: MOST_SELLER_PRODUCTS };
    throw conflict('product_limit', { key: 'sellers.products.limit', values });
  }
  return seller;
}

/** It waits for approval, hidden from shoppers. */
export async function addSellerProduct(
  shop: Shop,
  accountId: number,
  type: SellerProduct['type'],
  given: SellerProductDraft,
): Promise<SellerProduct> {
  const key = { account_id: accountId };
  const isFile = type === 'attachment';
  const draft = { commissionTypeIds: [], ...given, pdf: isFile ? given.pdf : undefined };
  const { name, price, image, pdf } = draft;
  await checkRoom(shop, await findSeller(shop, key));
  requireFields({ name, price, image, attachment: !isFile || pdf });
  return withUploads(shop, draft, async (shop, uploads) => {
    const { id: sellerId } = await checkRoom(shop, await lockSeller(shop, key));
    const code = await findFreeCode(shop, `S${sellerId}`);
    const supply = isFile ? { type } : { lead_days: LEAD_DAYS };
    const fields = { code, seller_id: sellerId, visible: false, ...supply };
    const id = await saveProduct(shop, { fields, texts: { sk: { name } } });
    await enlistProduct(shop, sellerId, id);
    await writeDraft(shop, { id, sellerId }, draft, uploads);
    return loadSellerProduct(shop, sellerId, id);
  });
}

function changesMoreThanPrice(product: SellerProduct, draft: SellerProductDraft): boolean {
  const { name = product.name, description = product.description, image, pdf } = draft;
  const addsType = draft.commissionTypeIds?.some((id) => !product.chosenTypeIds.includes(id));
  const dropsType = product.chosenTypeIds.some(
    (id) => draft.commissionTypeIds?.includes(id) === false,
  );
  const isRetold = name !== product.name || description !== product.description;
  return [isRetold, image, pdf, addsType, dropsType].some(Boolean);
}

async function loadChangeable(
  shop: Shop,
  seller: Seller | undefined,
  id: number,
  draft: SellerProductDraft,
): Promise<SellerProduct> {
  const product = await loadSellerProduct(shop, found(seller).id, id);
  if (product.state === PRODUCT_STATE.approved) {
    if (changesMoreThanPrice(product, draft))
      throw conflict('only_price', 'sellers.products.onlyPrice');
  } else if (product.state !== PRODUCT_STATE.pending) {
    throw conflict('product_locked', 'sellers.products.locked');
  }
  if (draft.pdf && product.type !== 'attachment') throw badFile('attachment', 'fields.format');
  requireFields({ name: draft.name ?? product.name, price: draft.price });
  return product;
}

export async function changeSellerProduct(
  shop: Shop,
  accountId: number,
  id: number,
  draft: SellerProductDraft,
): Promise<SellerProduct> {
  const key = { account_id: accountId };
  await loadChangeable(shop, await findSeller(shop, key), id, draft);
  const before = await withUploads(shop, draft, async (shop, uploads) => {
    const product = await loadChangeable(shop, await lockSeller(shop, key), id, draft);
    if (product.state === PRODUCT_STATE.pending) await writeDraft(shop, product, draft, uploads);
    else await saveProduct(shop, { id, prices: pricesOf(draft.price) });
    return product;
  });
  if (draft.pdf) await discardAttachment(shop, before.attachmentId);
  return loadSellerProduct(shop, before.sellerId, id);
}

/** Frees one of the seller's places. A product that is on sale is taken down by staff first. */
export async function removeSellerProduct(
  shop: Shop,
  accountId: number,
  id: number,
): Promise<void> {
  const { attachmentId } = await transact(shop, async (shop) => {
    const seller = found(await lockSeller(shop, { account_id: accountId }));
    const product = await loadSellerProduct(shop, seller.id, id);
    if (product.state === PRODUCT_STATE.approved) {
      throw conflict('only_price', 'sellers.products.onlyPrice');
    }
    await delistProduct(shop, id);
    await deleteProduct(shop, id);
    return product;
  });
  await discardAttachment(shop, attachmentId);
}

export interface ProductVerdict {
  /** The revision that staff have seen. */
  revision?: number;
  categoryId?: number;
  /** With a reason the product is rejected, or taken off sale. */
  reason?: string;
}

export async function reviewSellerProduct(
  shop: Shop,
  sellerId: number,
  id: number,
  { revision, categoryId, reason }: ProductVerdict,
): Promise<void> {
  await transact(shop, async (shop) => {
    const seller = found(await lockSeller(shop, { id: sellerId }));
    const { name, categoryId: formerCategoryId } = await loadSellerProduct(shop, sellerId, id);
    if (!reason && !seller.activated_at) throw conflict('shop_pending', 'admin-sellers.shopFirst');
    if (!reason && !categoryId && !formerCategoryId) {
      throw invalidFields({ category_id: 'admin-sellers.categoryFirst' });
    }
    const categoryIds = categoryId && categoryId !== formerCategoryId ? [categoryId] : undefined;
    await saveProduct(shop, { id, revision, fields: { visible: !reason }, categoryIds });
    const review = reason ? 'rejected' : 'approved';
    await noteOnProduct(shop, id, { review, rejection: reason ?? '' });
    await mailVerdict(shop, seller.account_id, { path: SELLER_PATHS.products, name, reason });
  });
}
