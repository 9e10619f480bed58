import { groupBy, indexBy, isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { fold, shorten } from '../../common/text';
import { htmlToText } from '../../platform/html';
import { hasCome } from '../../platform/page-clock';
import { type Category, loadCategoryTree } from '../catalog';
import { type Shop, remember } from '../shop';
import type { GuideCard, GuideRow, GuideText } from './types';

const SUMMARY_LENGTH = 160;

type CardRow = GuideRow & Omit<GuideText, 'body'>;

export interface IndexedGuide {
  card: GuideCard;
  foldedTitle: string;
  valueIds: number[];
  isInVisibleCategory: boolean;
}

/** By id, the newest first. It holds drafts too, and never what a lock keeps back. */
export type GuideIndex = Map<number, IndexedGuide>;

function readCardRows({ db }: Shop, language: Language): Promise<CardRow[]> {
  return db('guides as g')
    .joinRaw('join guide_texts home on home.guide_id = g.id and home.language = ?', [
      DEFAULT_LANGUAGE,
    ])
    .joinRaw('left join guide_texts own on own.guide_id = g.id and own.language = ?', [language])
    .orderByRaw('coalesce(g.published_at, 0) desc, g.id desc')
    .select<CardRow[]>(
      db.raw(`g.*, coalesce(own.title, home.title) as title, coalesce(own.slug, home.slug) as slug,
        coalesce(nullif(own.short, ''), home.short) as short`),
    );
}

function toCard(row: CardRow, { id, name, slug, path }: Category): GuideCard {
  return {
    id: row.id,
    title: row.title,
    slug: row.slug,
    path: `${path}/${row.slug}`,
    short: row.short,
    summary: shorten(htmlToText(row.short), SUMMARY_LENGTH),
    picture: row.picture,
    category: { id, name, slug, path },
    publishedAt: row.published_at,
    updatedAt: row.updated_at,
    obtainMode: row.obtain_mode,
    productId: row.product_id,
    pointsPrice: row.points_price,
  };
}

async function readGuideIndex(shop: Shop, language: Language): Promise<GuideIndex> {
  const tree = await loadCategoryTree(shop, language);
  const links = await shop.db('guide_attribute_values').select();
  const linksByGuide = groupBy(links, (link) => link.guide_id);
  const guides = (await readCardRows(shop, language)).flatMap((row) => {
    const category = tree.byId.get(row.category_id);
    if (category?.type !== 'blog') return [];
    return {
      card: toCard(row, category),
      foldedTitle: fold(row.title),
      valueIds: linksByGuide.get(row.id)?.map((link) => link.value_id) ?? [],
      isInVisibleCategory: category.isVisible,
    };
  });
  return indexBy(guides, (guide) => guide.card.id);
}

export function loadGuideIndex(shop: Shop, language: Language): Promise<GuideIndex> {
  return remember(
    shop,
    `guide index ${language}`,
    ['content', 'categories'],
    () => readGuideIndex(shop, language),
    (index) => index.size,
  );
}

/** Asked at each use, since a guide's moment comes without any change in the database. */
export function isPublished(shop: Shop, { card, isInVisibleCategory }: IndexedGuide): boolean {
  return isInVisibleCategory && card.publishedAt !== null && hasCome(shop.clock, card.publishedAt);
}

/** In the order of the ids. Unknown and unpublished guides are left out. */
export async function loadGuideCards(
  shop: Shop,
  language: Language,
  ids: number[],
): Promise<GuideCard[]> {
  const index = await loadGuideIndex(shop, language);
  return ids
    .map((id) => index.get(id))
    .filter(isPresent)
    .filter((guide) => isPublished(shop, guide))
    .map((guide) => guide.card);
}

export async function hasPublishedGuides(shop: Shop, language: Language): Promise<boolean> {
  for (const guide of (await loadGuideIndex(shop, language)).values()) {
    if (isPublished(shop, guide)) return true;
  }
  return false;
}
