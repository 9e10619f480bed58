import { z } from 'zod';
import { id, optional, optionalText, parseFields } from '../../common/fields';
import { imagePath } from '../../common/images';
import { found, invalidFields } from '../../common/refusal';
import {
  findProductVideoId,
  listProductPictures,
  listVideoChapters,
  requireVideoId,
  requireVisibleOffer,
} from '../../shop/catalog';
import { productsJson } from './product-json';
import { json } from '../core/reply';
import { type CallReply, CACHED, PUBLIC, type Route, get, post } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { showProduct } from './product-page';

const CHAPTER_QUERY = z.object({ product_id: optional(id()), url: optionalText(2000) });

async function answerProduct(visit: Visit): Promise<CallReply<'GET /api/product/:id'>> {
  const offer = await requireVisibleOffer(visit.shop, visit.viewer, idParam(visit));
  const [product] = await productsJson(visit, [offer]);
  return json(found(product));
}

async function answerPictures(visit: Visit): Promise<CallReply<'GET /api/product/:id/images'>> {
  const offer = await requireVisibleOffer(visit.shop, visit.viewer, idParam(visit));
  const pictures = await listProductPictures(visit.shop, offer);
  const items = pictures.map(({ file, alt, width, height }) => ({
    url: imagePath(file, 1280),
    thumbnail_url: imagePath(file, 192),
    text: offer.name,
    alt: alt || offer.name,
    width,
    height,
  }));
  return json({ items, total: items.length });
}

async function askedVideoId({ shop, viewer, body }: Visit): Promise<string | undefined> {
  const { product_id: productId, url } = parseFields(CHAPTER_QUERY, body);
  if (productId !== undefined) {
    await requireVisibleOffer(shop, viewer, productId);
    return findProductVideoId(shop, productId);
  }
  if (!url) throw invalidFields({ product_id: 'catalog.product.video.noneNamed' });
  return requireVideoId(url);
}

async function answerChapters(visit: Visit): Promise<CallReply<'POST /api/video/chapter'>> {
  const videoId = await askedVideoId(visit);
  const items = videoId ? await listVideoChapters(visit.shop, visit.language, videoId) : [];
  return json({ items, total: items.length });
}

export const productsRoutes: Route[] = [
  get('/p/:id{/:slug}', CACHED, showProduct),
  get('/api/product/:id', CACHED, answerProduct),
  get('/api/product/:id/images', CACHED, answerPictures),
  post('/api/video/chapter', { ...PUBLIC, input: CHAPTER_QUERY }, answerChapters),
];
