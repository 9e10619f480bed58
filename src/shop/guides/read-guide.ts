import { indexBy, isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../common/markets';
import { roundDownTo, roundUpTo } from '../../common/measures';
import { needsOptions } from '../../common/options';
import { amountOf, fromStored } from '../../common/quantities';
import { type ByLanguage, type Offer, type Viewer, loadVisibleOffers, priceAt } from '../catalog';
import type { Shop } from '../shop';
import { loadAttachments } from './attachments';
import { isPublished, loadGuideIndex } from './cards';
import type { Guide, GuideContent, Material, MaterialLine, WholeGuide } from './types';
import { hasUnlocked } from './unlocks';

async function readMaterialLines({ db }: Shop, id: number): Promise<MaterialLine[]> {
  const lines = await db('guide_materials')
    .where({ guide_id: id })
    .orderBy('position')
    .select('product_id as id', 'quantity');
  return lines.map(fromStored);
}

function readAttachmentIds({ db }: Shop, id: number): Promise<number[]> {
  return db('guide_attachments').where({ guide_id: id }).orderBy('position').pluck('attachment_id');
}

function toMaterial(offer: Offer, quantity: number): Material {
  const limits = [roundUpTo(offer.sold, quantity), offer.stock, offer.cartLimit].filter(isPresent);
  const available =
    offer.isPurchasable && !needsOptions(offer) ? roundDownTo(offer.sold, Math.min(...limits)) : 0;
  return {
    offer,
    quantity,
    available,
    amount: amountOf(priceAt(offer.price, available).amount, available),
  };
}

async function loadMaterials(shop: Shop, viewer: Viewer, id: number): Promise<Material[]> {
  const lines = indexBy(await readMaterialLines(shop, id), (line) => line.id);
  const offers = await loadVisibleOffers(shop, viewer, [...lines.keys()]);
  return offers.map((offer) => toMaterial(offer, lines.get(offer.id)?.quantity ?? 1));
}

/** Passes the lock: for a caller that has its own proof, such as a guest's paid order. */
export async function loadGuideContent(
  shop: Shop,
  viewer: Viewer,
  id: number,
): Promise<GuideContent> {
  const texts = await shop
    .db('guide_texts')
    .where({ guide_id: id })
    .whereIn('language', [viewer.language, DEFAULT_LANGUAGE])
    .whereNot({ body: '' })
    .select('language', 'body');
  const text = texts.find(({ language }) => language === viewer.language) ?? texts[0];
  return {
    body: text?.body ?? '',
    materials: await loadMaterials(shop, viewer, id),
    attachments: await loadAttachments(shop, await readAttachmentIds(shop, id)),
  };
}

/** Whoever has unlocked a guide keeps it, even after it has been withdrawn. */
export async function loadGuide(
  shop: Shop,
  viewer: Viewer,
  id: number,
  accountId: number | undefined,
): Promise<Guide | undefined> {
  const indexed = (await loadGuideIndex(shop, viewer.language)).get(id);
  if (!indexed) return undefined;
  const { card } = indexed;
  const isShown = isPublished(shop, indexed);
  if ((isShown && !card.obtainMode) || (await hasUnlocked(shop, accountId, { guideId: id }))) {
    return { ...card, content: await loadGuideContent(shop, viewer, id), offer: null };
  }
  if (!isShown) return undefined;
  const [offer] = await loadVisibleOffers(shop, viewer, card.productId ? [card.productId] : []);
  return { ...card, content: null, offer: offer?.isPurchasable ? offer : null };
}

/** By a present or a former slug, in any language. */
export async function findGuideId({ db }: Shop, slug: string): Promise<number | undefined> {
  if (!/^[a-z0-9-]+$/.test(slug)) return undefined;
  return (await db('guide_slugs').where({ slug }).pluck('guide_id'))[0];
}

/** The guide's path in every language, without the prefix. */
export async function loadGuidePaths(shop: Shop, id: number): Promise<ByLanguage<string>> {
  const paths: ByLanguage<string> = {};
  for (const language of LANGUAGES) {
    paths[language] = (await loadGuideIndex(shop, language)).get(id)?.card.path;
  }
  return paths;
}

/** For staff: drafts and locked texts included. */
export async function loadWholeGuide(shop: Shop, id: number): Promise<WholeGuide | undefined> {
  const row = await shop.db('guides').where({ id }).first();
  if (!row) return undefined;
  const { category_id, picture, published_at, obtain_mode, product_id, points_price } = row;
  const texts = await shop
    .db('guide_texts')
    .where({ guide_id: id })
    .select('language', 'title', 'slug', 'short', 'body');
  return {
    id,
    revision: row.revision,
    fields: { category_id, picture, published_at, obtain_mode, product_id, points_price },
    texts: Object.fromEntries(texts.map(({ language, ...text }) => [language, text])),
    materials: await readMaterialLines(shop, id),
    attributeValueIds: await shop
      .db('guide_attribute_values')
      .where({ guide_id: id })
      .orderBy('value_id')
      .pluck('value_id'),
    attachmentIds: await readAttachmentIds(shop, id),
  };
}
