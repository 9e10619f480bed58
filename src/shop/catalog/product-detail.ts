import { indexBy, isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { PlainTexts } from '../../common/product-fields';
import { found } from '../../common/refusal';
import { snippetOf } from '../../common/search-engines';
import { type VideoChapter, videoIdOf } from '../../common/video';
import { htmlToText } from '../../platform/html';
import { promisedPoints } from '../pricing';
import type { Shop } from '../shop';
import { categoryTrail, loadCategoryTree } from './category-tree';
import { INHERITED_FIELDS, inherit } from './inheritance';
import { loadVisibleOffers } from './offers';
import {
  type TextRow,
  readParameters,
  listProductPictures,
  readTexts,
} from './product-detail-rows';
import { type SetContent, loadSetContents } from './product-detail-sets';
import { type Parameter, parametersOf } from './product-detail-variants';
import { type ProductFamily, type VariantQuery, loadProductFamily } from './product-family';
import { listRelatedIds, pickAlternatives, pickRelated, readChosenIds } from './related';
import type { ByLanguage, Category, Offer, ProductPicture, Viewer } from './types';
import { listVideoChapters } from './video-chapters';

/** Everything on a product's page. What a variant leaves empty comes from its parent. */
export interface ProductDetail {
  offer: Offer;
  slugs: ByLanguage<string>;
  /** Its visible categories, from the top level down. */
  trail: Category[];
  /** Sanitised HTML. */
  description: string;
  shortDescription: string;
  safety: string;
  /** Each is empty when there is nothing to say but the name. */
  seo: { title: string; description: string };
  manufacturer: { name: string; contact: string };
  pictures: ProductPicture[];
  parameters: Parameter[];
  family: ProductFamily | null;
  contents: SetContent[];
  video: { id: string; chapters: VideoChapter[] } | null;
  /** For one piece. */
  points: number;
  related: Offer[];
}

/** The rows to take a text from, best first: a translation wins over the Slovak original. */
function byPreference(rows: TextRow[], id: number, language: Language): TextRow[] {
  const ownFirst = [...rows].sort((a, b) => Number(b.id === id) - Number(a.id === id));
  return [language, DEFAULT_LANGUAGE].flatMap((wanted) =>
    ownFirst.filter((row) => row.language === wanted),
  );
}

function firstFilled(rows: TextRow[], field: Exclude<keyof PlainTexts, 'own_slug'>): string {
  return rows.find((row) => row[field])?.[field] ?? '';
}

/** Any text in the page's language serves better than one chosen in another. */
function seoOf(texts: TextRow[], id: number): ProductDetail['seo'] {
  const row = texts.find(
    (each) => each.seo_description || each.short_description || each.description,
  );
  return {
    title: texts.find((each) => each.id === id)?.seo_title ?? '',
    description: row
      ? row.seo_description || snippetOf(row.short_description || htmlToText(row.description))
      : '',
  };
}

/** The product's columns, with those that it inherits. */
function fieldsOf(rows: TextRow[], id: number): TextRow | undefined {
  const own = rows.find((row) => row.id === id);
  const parent = rows.find((row) => row.id !== id);
  return own && inherit(INHERITED_FIELDS, own, parent);
}

async function loadVideo(
  shop: Shop,
  language: Language,
  id: string | undefined,
): Promise<ProductDetail['video']> {
  return id ? { id, chapters: await listVideoChapters(shop, language, id) } : null;
}

/** A 404 unless a shopper may see the product. */
export async function requireVisibleOffer(shop: Shop, viewer: Viewer, id: number): Promise<Offer> {
  const [offer] = await loadVisibleOffers(shop, viewer, [id]);
  return found(offer);
}

export async function findProductVideoId(shop: Shop, id: number): Promise<string | undefined> {
  return videoIdOf(fieldsOf(await readTexts(shop, id), id)?.video_url ?? '');
}

/** A 404 unless a shopper may see the product. */
export async function loadProductDetail(
  shop: Shop,
  viewer: Viewer,
  id: number,
  variantQuery: VariantQuery = {},
): Promise<ProductDetail> {
  const { language } = viewer;
  const rows = await readTexts(shop, id);
  const fields = found(fieldsOf(rows, id));
  const rootId = fields.parent_id ?? id;
  const categoryId =
    fields.category_id ?? rows.find((row) => row.id === rootId)?.category_id ?? null;
  const tree = await loadCategoryTree(shop, language);
  const trail = categoryTrail(tree, categoryId).filter((category) => category.isVisible);

  const relatedIds = await listRelatedIds(shop, viewer, rootId, trail);
  const hasChosen = rows.some((row) => row.id === rootId && row.a_related !== null);
  const chosenIds = hasChosen ? await readChosenIds(shop, rootId) : [];
  const allIds = [id, rootId, ...chosenIds, ...relatedIds];
  const offers = indexBy(await loadVisibleOffers(shop, viewer, allIds), (offer) => offer.id);
  const offersOf = (ids: number[]): Offer[] =>
    ids.map((each) => offers.get(each)).filter(isPresent);
  const offer = found(offers.get(id));
  const parent = found(offers.get(rootId));
  const family =
    parent.variantCount > 0
      ? await loadProductFamily(shop, viewer, { parent, current: offer }, variantQuery)
      : null;
  const parameterRows =
    family && id === rootId
      ? family.parameterRows
      : await readParameters(shop, language, [rootId, id]);
  const pictured = (family?.choice && family.range.pictured) || offer;

  const related = pickRelated(offersOf(chosenIds), offersOf(relatedIds));
  const texts = byPreference(rows, id, language);
  const ownRows = rows.filter((row) => row.id === id);
  return {
    offer,
    slugs: Object.fromEntries(ownRows.map((row) => [row.language, row.slug])),
    trail,
    description: firstFilled(texts, 'description'),
    shortDescription: firstFilled(texts, 'short_description'),
    safety: firstFilled(texts, 'safety'),
    seo: seoOf(texts, id),
    manufacturer: { name: fields.manufacturer, contact: fields.manufacturer_contact },
    pictures: await listProductPictures(shop, pictured),
    parameters: parametersOf(offer, parameterRows),
    family,
    contents: (await loadSetContents(shop, viewer, [offer])).get(id) ?? [],
    video: await loadVideo(shop, language, videoIdOf(fields.video_url)),
    points: offer.isGiftCard ? 0 : promisedPoints(offer.price.euros, 1),
    related: parent.isDiscontinued ? await pickAlternatives(shop, viewer, related) : related,
  };
}
