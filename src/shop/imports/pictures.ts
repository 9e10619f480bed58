import { imagePath } from '../../common/images';
import { insertRows } from '../../platform/database';
import { queueJob } from '../../platform/jobs';
import type { ProductPicture } from '../catalog';
import { recordRows } from '../journal';
import type { Shop } from '../shop';
import type { StoredProduct } from './stored-products';

export interface PictureJob {
  productIds: number[];
  attempt: number;
  /** The import that wants them, whose undo takes them back too. */
  changeId?: number;
}

export interface WantedPictures {
  productId: number;
  addresses: string[];
  /** What they show, by their addresses. */
  texts?: Record<string, string>;
}

/** An uploaded picture is exported by the shop's own address, and known again by its file name. */
export function isPictureAt(picture: ProductPicture, address: string): boolean {
  return picture.source_url === address || address.endsWith(imagePath(picture.file, 2000));
}

export function pictureAddresses({ env }: Shop, product: StoredProduct): string[] {
  if (product.wanted_pictures) return JSON.parse(product.wanted_pictures) as string[];
  return product.pictures.map(
    (picture) => picture.source_url ?? `${env.baseUrl}${imagePath(picture.file, 2000)}`,
  );
}

/** The product has these pictures, or waits for them. Uploaded ones beside them do not count. */
export function hasPictures(product: StoredProduct, addresses: string[]): boolean {
  if (product.wanted_pictures) return product.wanted_pictures === JSON.stringify(addresses);
  const named = product.pictures.filter(
    (picture) => picture.source_url || addresses.some((address) => isPictureAt(picture, address)),
  );
  return (
    named.length === addresses.length &&
    named.every((picture, position) => isPictureAt(picture, addresses[position] ?? ''))
  );
}

export async function wantPictures(shop: Shop, wanted: WantedPictures[]): Promise<void> {
  if (wanted.length === 0) return;
  const productIds = wanted.map(({ productId }) => productId);
  const rows = wanted.map(({ productId, addresses, texts }) => ({
    product_id: productId,
    addresses: JSON.stringify(addresses),
    texts: texts ? JSON.stringify(texts) : null,
  }));
  await recordRows(
    shop,
    'product',
    { ids: productIds, only: ['picture_imports'] },
    async ({ db }) => {
      await db('picture_imports').whereIn('product_id', productIds).delete();
      await insertRows(db, 'picture_imports', rows);
    },
  );
  await queueJob(shop, 'imports.pictures', { productIds, attempt: 1, changeId: shop.changeId });
}

export async function readWantedPictures({ db }: Shop, productId: number): Promise<string[]> {
  const [addresses] = await db('picture_imports')
    .where({ product_id: productId, error: null })
    .pluck('addresses');
  return addresses ? (JSON.parse(addresses) as string[]) : [];
}

export async function readPictureTexts({ db }: Shop, id: number): Promise<Map<string, string>> {
  const [texts] = await db('picture_imports').where({ product_id: id }).pluck('texts');
  return new Map(Object.entries(JSON.parse(texts ?? '{}') as Record<string, string>));
}

/** Ends the wait, with the reason if some never came. False when a later import wants others. */
export function settlePictures(
  shop: Shop,
  { productId, addresses }: WantedPictures,
  outcome: { isFinal: boolean; error: string | null },
): Promise<boolean> {
  return recordRows(
    shop,
    'product',
    { ids: [productId], only: ['picture_imports'] },
    async ({ db }) => {
      const row = db('picture_imports').where({
        product_id: productId,
        addresses: JSON.stringify(addresses),
      });
      if (!outcome.error) return (await row.delete()) > 0;
      return (await row.update({ error: outcome.isFinal ? outcome.error : null })) > 0;
    },
  );
}

const PICTURE_COLUMNS = ['file', 'width', 'height', 'source_url'] as const;

export function readPictures({ db }: Shop, productId: number): Promise<ProductPicture[]> {
  return db('product_pictures')
    .where({ product_id: productId })
    .orderBy('position')
    .select(...PICTURE_COLUMNS, 'alt');
}

/** Variants often share a picture, which is then fetched once. */
export function findFetched({ db }: Shop, address: string): Promise<ProductPicture | undefined> {
  return db('product_pictures').where({ source_url: address }).first(PICTURE_COLUMNS);
}
