import { createElement } from 'react';
import { GuideList, GuideListPage } from '../../../views/guides/GuideListPage';
import { parseId } from '../../common/fields';
import {
  GUIDE_FIELDS,
  type GuideChoice,
  LONGEST_GUIDE_SEARCH,
  groupTicked,
  guideListPath,
} from '../../common/guide-addresses';
import { LANGUAGES } from '../../common/markets';
import { PATHS } from '../../common/paths';
import { found, notFound } from '../../common/refusal';
import { snippetOf, usualTitle } from '../../common/search-engines';
import { htmlToText } from '../../platform/html';
import {
  type ByLanguage,
  type Category,
  type CategoryTree,
  categoryTrail,
  loadCategoryTree,
} from '../../shop/catalog';
import { type FilterGroup, GUIDES_PER_PAGE, listGuides, loadGuideFilters } from '../../shop/guides';
import { fragment, wantsFragment } from '../core/render';
import type { Reply } from '../core/reply';
import type { Visit } from '../core/visit';
import { type PageOptions, page } from '../layout/page';
import { breadcrumbData } from '../layout/breadcrumb-data';
import { guideTrail, moveTo } from './trail';

const WHOLE_LIST: GuideChoice = { search: '', ticked: [] };

function isShown(category: Category | undefined): category is Category {
  return category?.type === 'blog' && category.isVisible;
}

function queryValues(visit: Visit, name: string): string[] {
  return [visit.query[name]].flat().filter((value) => typeof value === 'string');
}

/** Values that the list does not offer are dropped, so an old link still shows something. */
function readChoice(visit: Visit, groups: FilterGroup[]): GuideChoice {
  const [search = ''] = queryValues(visit, GUIDE_FIELDS.search);
  const asked = queryValues(visit, GUIDE_FIELDS.ticked).flatMap((text) => text.split(';'));
  const offered = groups.flatMap((group) => group.options.map(({ key }) => `${group.key}:${key}`));
  return {
    search: search.trim().slice(0, LONGEST_GUIDE_SEARCH),
    ticked: offered.filter((pair) => asked.includes(pair)),
  };
}

/** The top level, then the level below each category on the way to this one. */
function categoryLevels(tree: CategoryTree, trail: Category[]): Category[][] {
  return [tree.roots, ...trail.map((category) => category.children)]
    .map((level) => level.filter(isShown))
    .filter((level) => level.length > 0);
}

async function describeList(
  visit: Visit,
  category: Category | undefined,
  pageNumber: number,
): Promise<PageOptions> {
  const name = category?.name ?? visit.t('guides.title');
  const alternates: ByLanguage<string> = {};
  for (const language of LANGUAGES) {
    const own = category && (await loadCategoryTree(visit.shop, language)).byId.get(category.id);
    alternates[language] = guideListPath(own?.path ?? PATHS.guides, WHOLE_LIST, pageNumber);
  }
  const paged = (title: string): string =>
    pageNumber > 1 ? `${title} – ${visit.t('ui.pager.page', { page: pageNumber })}` : title;
  const about = htmlToText(category?.description ?? '') || visit.t('guides.intro');
  return {
    title: paged(name),
    wholeTitle: category?.seo.title && paged(category.seo.title),
    description: category?.seo.description || snippetOf(about),
    path: alternates[visit.language],
    alternates,
    picture: category?.picture,
  };
}

export async function showList(visit: Visit): Promise<Reply> {
  const { shop, language, params } = visit;
  const tree = await loadCategoryTree(shop, language);
  const category = params.category ? found(tree.bySlug.get(params.category)) : undefined;
  if (category && !isShown(category)) throw notFound();
  if (category && category.slug !== params.category) return moveTo(visit, category.path);

  const groups = await loadGuideFilters(shop, language, category?.id);
  const choice = readChoice(visit, groups);
  const pageNumber = found(parseId(queryValues(visit, GUIDE_FIELDS.page)[0] ?? '1'));
  const guides = await listGuides(shop, language, {
    categoryId: category?.id,
    search: choice.search,
    filter: groupTicked(choice.ticked),
    offset: (pageNumber - 1) * GUIDES_PER_PAGE,
  });
  const pageCount = Math.max(1, Math.ceil(guides.total / GUIDES_PER_PAGE));
  if (pageNumber < 1 || pageNumber > pageCount) throw notFound();

  const trail = guideTrail(visit, tree, category?.id ?? null);
  const levels = categoryLevels(tree, categoryTrail(tree, category?.id ?? null));
  const meta = await describeList(visit, category, pageNumber);
  const documentTitle = meta.wholeTitle || usualTitle(meta.title, shop.settings['shop.name']);
  const list = { groups, choice, guides, page: pageNumber, pageCount };
  const props = { ...list, category, trail, levels, documentTitle };
  if (wantsFragment(visit)) return fragment(visit, createElement(GuideList, props));

  const isNarrowed = choice.search !== '' || choice.ticked.length > 0;
  return page(
    visit,
    GuideListPage,
    props,
    isNarrowed
      ? { title: meta.title, noIndex: true }
      : { ...meta, structuredData: [breadcrumbData(visit, trail)] },
  );
}
