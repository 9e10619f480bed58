import { indexBy, isPresent } from '../../common/lists';
import { CHAPTER_TYPE, type ChapterType } from '../../common/streams';
import {
  type Category,
  type Offer,
  type Viewer,
  loadCategoryTree,
  loadVisibleOffers,
} from '../catalog';
import { type StaticPage, listPages } from '../content';
import { type GuideCard, loadGuideCards } from '../guides';
import { type PointItem, listPointItems } from '../loyalty';
import type { Shop } from '../shop';
import type { Chapter } from './types';

/** With what it points to, as far as that can be seen now. */
export interface FilledChapter extends Chapter {
  offers: Offer[];
  guides: GuideCard[];
  categories: Category[];
  pages: StaticPage[];
  pointItems: PointItem[];
}

async function listVisibleCategories(shop: Shop, { language }: Viewer): Promise<Category[]> {
  const { byId } = await loadCategoryTree(shop, language);
  return [...byId.values()].filter((category) => category.isVisible);
}

/** One load for each type, however many chapters there are. */
export async function fillChapters(
  shop: Shop,
  viewer: Viewer,
  chapters: Chapter[],
): Promise<FilledChapter[]> {
  async function picker<Item extends { id: number }>(
    type: ChapterType,
    load: (ids: number[]) => Promise<Item[]>,
  ): Promise<(chapter: Chapter) => Item[]> {
    const idsOf = (chapter: Chapter): number[] =>
      chapter.type === type ? (chapter.content.ids ?? []) : [];
    const ids = chapters.flatMap(idsOf);
    const items = indexBy(ids.length > 0 ? await load(ids) : [], (item) => item.id);
    return (chapter) =>
      idsOf(chapter)
        .map((id) => items.get(id))
        .filter(isPresent);
  }

  const { language } = viewer;
  const offers = await picker(CHAPTER_TYPE.products, (ids) => loadVisibleOffers(shop, viewer, ids));
  const guides = await picker(CHAPTER_TYPE.guides, (ids) => loadGuideCards(shop, language, ids));
  const categories = await picker(CHAPTER_TYPE.categories, () =>
    listVisibleCategories(shop, viewer),
  );
  const pages = await picker(CHAPTER_TYPE.pages, () => listPages(shop, language));
  const pointItems = await picker(CHAPTER_TYPE.pointItems, () => listPointItems(shop, viewer));
  return chapters.map((chapter) => ({
    ...chapter,
    offers: offers(chapter),
    guides: guides(chapter),
    categories: categories(chapter),
    pages: pages(chapter),
    pointItems: pointItems(chapter),
  }));
}

/** What staff may tick for a chapter of this type. Products are named by their codes instead. */
export async function listChapterTargets(
  shop: Shop,
  viewer: Viewer,
  type: ChapterType,
): Promise<{ id: number; name: string }[]> {
  const named = ({ id, title }: GuideCard | StaticPage): { id: number; name: string } => ({
    id,
    name: title,
  });
  if (type === CHAPTER_TYPE.categories) return listVisibleCategories(shop, viewer);
  if (type === CHAPTER_TYPE.pointItems) return listPointItems(shop, viewer);
  if (type === CHAPTER_TYPE.pages) return (await listPages(shop, viewer.language)).map(named);
  if (type !== CHAPTER_TYPE.guides) return [];
  const ids = await shop.db('guides').orderBy('id', 'desc').pluck('id');
  return (await loadGuideCards(shop, viewer.language, ids)).map(named);
}
