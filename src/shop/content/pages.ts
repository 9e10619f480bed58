import { LANGUAGES, type Language } from '../../common/markets';
import { termsPath } from '../../common/paths';
import { found } from '../../common/refusal';
import { mainLanguage } from '../settings';
import { type Shop, remember } from '../shop';
import { fillPlaceholders } from './placeholders';
import { type Tables, readWholes, textIn, withId } from './translated-rows';
import type { LegalKind, PageLink, StaticPage, WholePage } from './types';

export const PAGE_TABLES: Tables = {
  rows: 'static_pages',
  texts: 'static_page_texts',
  key: 'page_id',
  order: ['position', 'id'],
};

/** Hidden ones included, with their placeholders as they were written. */
function listWholePages(shop: Shop): Promise<WholePage[]> {
  return remember<WholePage[]>(shop, 'static pages', ['content'], () =>
    readWholes(shop, PAGE_TABLES),
  );
}

export async function loadWholePage(shop: Shop, id: number): Promise<WholePage> {
  return withId(await listWholePages(shop), id);
}

function pathOf(page: WholePage, language: Language): string {
  return page.fields.kind === 'terms'
    ? termsPath(language)
    : `/info/${textIn(page, language).slug}`;
}

function finishPage(shop: Shop, page: WholePage, wanted: Language): StaticPage {
  const language = page.texts[wanted] ? wanted : mainLanguage(shop.settings);
  const { title, slug, body } = textIn(page, language);
  const alternates = Object.fromEntries(LANGUAGES.map((each) => [each, pathOf(page, each)]));
  return {
    id: page.id,
    kind: page.fields.kind,
    title,
    slug,
    path: pathOf(page, wanted),
    html: fillPlaceholders(shop, body, language),
    language,
    alternates: alternates as StaticPage['alternates'],
    isDraft: page.fields.draft,
    updatedAt: page.fields.updated_at,
  };
}

/** The pages that visitors can read. */
export function listPages(shop: Shop, language: Language): Promise<StaticPage[]> {
  return remember(shop, `static pages ${language}`, ['content', 'settings'], async () =>
    (await listWholePages(shop))
      .filter((page) => page.fields.visible)
      .map((page) => finishPage(shop, page, language)),
  );
}

export function listFooterPages(shop: Shop, language: Language): Promise<PageLink[]> {
  return remember(shop, `footer pages ${language}`, ['content'], async () =>
    (await listWholePages(shop))
      .filter(({ fields }) => fields.visible && fields.in_footer)
      .map((page) => ({ title: textIn(page, language).title, path: pathOf(page, language) })),
  );
}

/** Also by a former slug, or by that of another language. */
export async function findPageBySlug(
  shop: Shop,
  language: Language,
  slug: string,
): Promise<StaticPage | undefined> {
  if (!/^[a-z0-9-]+$/.test(slug)) return undefined;
  const [id] = await shop.db('static_page_slugs').where({ slug }).pluck('page_id');
  return (await listPages(shop, language)).find((page) => page.id === id);
}

async function loadLegalPage(shop: Shop, language: Language, kind: LegalKind): Promise<StaticPage> {
  return found((await listPages(shop, language)).find((page) => page.kind === kind));
}

/** The terms as a buyer accepts them now: `title` and `html` are complete by themselves. */
export function loadTerms(shop: Shop, language: Language): Promise<StaticPage> {
  return loadLegalPage(shop, language, 'terms');
}

/** Hidden ones included. */
export async function listPageNames(
  shop: Shop,
  language: Language,
): Promise<{ id: number; title: string }[]> {
  return (await listWholePages(shop)).map((page) => ({
    id: page.id,
    title: textIn(page, language).title,
  }));
}
