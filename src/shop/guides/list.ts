import { type Paged, type Slice, groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { fold } from '../../common/text';
import { loadCategoryTree, withDescendants } from '../catalog';
import { type Shop, remember } from '../shop';
import { type IndexedGuide, isPublished, loadGuideIndex } from './cards';
import type { FilterGroup, GuideCard, GuideFilter, GuideQuery } from './types';

export const GUIDES_PER_PAGE = 12;

interface ValueRow {
  id: number;
  key: string;
  name: string;
  color: string | null;
  attribute_key: string;
  attribute_name: string;
}

function readValues({ db }: Shop, language: Language): Promise<ValueRow[]> {
  const attributeText = (alias: string): string =>
    `left join attribute_texts ${alias} on ${alias}.attribute_id = a.id and ${alias}.language = ?`;
  const valueText = (alias: string): string =>
    `left join attribute_value_texts ${alias} on ${alias}.value_id = v.id and ${alias}.language = ?`;
  return db('attribute_values as v')
    .join('attributes as a', 'a.id', 'v.attribute_id')
    .joinRaw(attributeText('a_home'), [DEFAULT_LANGUAGE])
    .joinRaw(attributeText('a_own'), [language])
    .joinRaw(valueText('v_home'), [DEFAULT_LANGUAGE])
    .joinRaw(valueText('v_own'), [language])
    .where('a.filterable', true)
    .whereIn('v.id', db('guide_attribute_values').select('value_id'))
    .orderBy(['a.position', 'a.id', 'v.position', 'v.id'])
    .select<ValueRow[]>(
      db.raw(`v.id, v.key, v.color, coalesce(v_own.name, v_home.name) as name,
        a.key as attribute_key, coalesce(a_own.name, a_home.name) as attribute_name`),
    );
}

/** The filterable values that any guide has. */
function loadValues(shop: Shop, language: Language): Promise<ValueRow[]> {
  return remember(
    shop,
    `guide values ${language}`,
    ['content', 'categories'],
    () => readValues(shop, language),
    (values) => values.length,
  );
}

type Test = (guide: IndexedGuide) => boolean;

async function categoryTest(shop: Shop, language: Language, id: number): Promise<Test> {
  const category = (await loadCategoryTree(shop, language)).byId.get(id);
  const ids = new Set(category ? withDescendants(category).map((each) => each.id) : []);
  return ({ card }) => ids.has(card.category.id);
}

function searchTest(search: string): Test {
  const words = fold(search).split(/\s+/);
  return ({ card, foldedTitle }) =>
    String(card.id) === search.trim() || words.every((word) => foldedTitle.includes(word));
}

async function filterTest(shop: Shop, language: Language, filter: GuideFilter): Promise<Test> {
  const values = await loadValues(shop, language);
  const groups = [...filter]
    .filter(([, keys]) => keys.length > 0)
    .map(([attribute, keys]) =>
      values.filter((value) => value.attribute_key === attribute && keys.includes(value.key)),
    );
  return ({ valueIds }) => groups.every((group) => group.some(({ id }) => valueIds.includes(id)));
}

async function matchGuides(
  shop: Shop,
  language: Language,
  { categoryId, search, filter, ids }: GuideQuery,
): Promise<IndexedGuide[]> {
  const tests: Test[] = [(guide) => isPublished(shop, guide)];
  if (ids) tests.push(({ card }) => ids.includes(card.id));
  if (categoryId !== undefined) tests.push(await categoryTest(shop, language, categoryId));
  if (search) tests.push(searchTest(search));
  if (filter?.size) tests.push(await filterTest(shop, language, filter));
  const index = await loadGuideIndex(shop, language);
  return [...index.values()].filter((guide) => tests.every((test) => test(guide)));
}

/** Published guides, the newest first. A limit of `Infinity` gives them all. */
export async function listGuides(
  shop: Shop,
  language: Language,
  { offset = 0, limit = GUIDES_PER_PAGE, ...query }: GuideQuery & Partial<Slice> = {},
): Promise<Paged<GuideCard>> {
  const guides = await matchGuides(shop, language, query);
  const items = guides.slice(offset, offset + limit).map((guide) => guide.card);
  return { items, total: guides.length };
}

/** The attributes and values that the published guides of a category, or of all, have. */
export async function loadGuideFilters(
  shop: Shop,
  language: Language,
  categoryId?: number,
): Promise<FilterGroup[]> {
  const guides = await matchGuides(shop, language, { categoryId });
  const usedIds = new Set(guides.flatMap((guide) => guide.valueIds));
  const used = (await loadValues(shop, language)).filter((value) => usedIds.has(value.id));
  return [...groupBy(used, (value) => value.attribute_key)].map(([key, values]) => ({
    key,
    name: values[0]?.attribute_name ?? key,
    options: values.map(({ key, name, color }) => ({ key, name, color })),
  }));
}
