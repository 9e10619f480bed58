import { indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { RESERVED_SLUGS } from '../../common/paths';
import { LONGEST_SLUG, slugify } from '../../common/text';
import { NameList } from '../../formats/catalog';
import type { Findings } from '../../formats/faults';
import { toSafeHtml } from '../../platform/html';
import type { CategoryDraft, CategoryText } from '../catalog';
import type { Shop } from '../shop';
import { type CategoryNode, slugOf } from './category-tree';

export interface CategoryPlan {
  node: CategoryNode;
  /** Without the parent, whose id is known only once it is written. */
  fields: NonNullable<CategoryDraft['fields']>;
  text: CategoryText;
  isChanged: boolean;
}

function withoutBlanks<Values extends object>(values: Values): Values {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as Values;
}

function differs(given: object, held: object | undefined): boolean {
  const values = new Map(Object.entries(held ?? {}));
  return Object.entries(given).some(([name, value]) => values.get(name) !== value);
}

function takeFreeSlug({ record }: CategoryNode, used: Set<string>): string {
  const base =
    slugify(record.name)
      .slice(0, LONGEST_SLUG - 10)
      .replace(/-$/, '') || 'kategoria';
  let slug = base;
  for (let attempt = 2; used.has(slug); attempt += 1) slug = `${base}-${attempt}`;
  used.add(slug);
  return slug;
}

/**
 * Each category keeps its old address where it can. An import of products numbers equal names in
 * its own order, so a category may take its address from another one that gets a new one too.
 */
export async function planSlugs(
  { db }: Shop,
  nodes: CategoryNode[],
  language: Language,
  findings: Findings,
): Promise<Map<CategoryNode, string>> {
  const holders = indexBy(await db('category_slugs').select(), (row) => row.slug);
  const inOtherLanguages = new Set(await db('category_texts').whereNot({ language }).pluck('slug'));
  const wanted = new Map(nodes.toReversed().map((node) => [slugOf(node.record), node]));
  for (const slug of ['', ...RESERVED_SLUGS]) wanted.delete(slug);
  for (let size = -1; size !== wanted.size;) {
    size = wanted.size;
    const leaving = new Set([...wanted.values()].map((node) => node.stored?.id));
    for (const [slug, node] of wanted) {
      const holder = holders.get(slug)?.category_id;
      const isFree = holder === undefined || holder === node.stored?.id;
      if (!isFree && (!leaving.has(holder) || inOtherLanguages.has(slug))) wanted.delete(slug);
    }
  }
  const slugs = new Map([...wanted].map(([slug, node]) => [node, slug]));
  const lost = new NameList();
  for (const node of nodes) {
    if (!slugs.has(node) && node.record.url && node.record.url === slugOf(node.record))
      lost.add(`/${node.record.url}`);
  }
  lost.report(findings, 'categoryAddresses');
  // Made from a name, an address must not be one that a later category brings.
  const used = new Set([...RESERVED_SLUGS, ...holders.keys(), ...wanted.keys()]);
  for (const node of nodes) {
    if (!slugs.has(node) && !node.stored?.text) slugs.set(node, takeFreeSlug(node, used));
  }
  return slugs;
}

export function planCategory(
  node: CategoryNode,
  slug: string | undefined,
  language: Language,
): CategoryPlan {
  const { record, stored, parent, storedParent } = node;
  const text = withoutBlanks({
    name: record.name,
    slug: slug ?? stored?.text?.slug,
    description: record.description && toSafeHtml(record.description),
    bottom_text: record.bottom_text && toSafeHtml(record.bottom_text),
    seo_title: record.seo_title,
    seo_description: record.seo_description,
  });
  const isReworded = differs(text, stored?.text);
  if (language !== DEFAULT_LANGUAGE) return { node, fields: {}, text, isChanged: isReworded };

  const fields = withoutBlanks({
    visible: record.visible,
    position: record.position ?? (stored ? undefined : record.row),
    import_key: node.key,
  });
  const parentId = parent ? parent.stored?.id : (storedParent?.id ?? null);
  const isChanged = isReworded || differs(fields, stored) || parentId !== stored?.parent_id;
  return { node, fields, text, isChanged };
}
