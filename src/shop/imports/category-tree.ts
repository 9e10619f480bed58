/** Puts a file's categories into a tree, and finds those that the shop has already. */
import { groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { caseless, slugify } from '../../common/text';
import type { CategoryFile, CategoryRecord } from '../../formats/categories';
import { type Findings, rowCause } from '../../formats/faults';
import type { RowOf } from '../../platform/database';
import type { Shop } from '../shop';

const MOST_LEVELS = 10;

export interface StoredCategory extends RowOf<'categories'> {
  /** The Slovak one. */
  home: RowOf<'category_texts'>;
  /** In the file's language. */
  text?: RowOf<'category_texts'>;
}

export interface CategoryNode {
  record: CategoryRecord;
  /** Its id in the old shop, with that shop's kind. */
  key?: string;
  parent?: CategoryNode;
  /** Given instead, when the parent is in the shop and not in the file. */
  storedParent?: StoredCategory;
  stored?: StoredCategory;
}

export async function readStoredCategories(
  { db }: Shop,
  language: Language,
): Promise<StoredCategory[]> {
  const rows = await db('categories').where({ type: 'product' }).orderBy('id').select();
  const texts = await db('category_texts').whereIn('language', [DEFAULT_LANGUAGE, language]);
  const byCategory = groupBy(texts, (text) => text.category_id);
  return rows.flatMap((row) => {
    const textIn = (wanted: Language): StoredCategory['text'] =>
      byCategory.get(row.id)?.find((text) => text.language === wanted);
    const home = textIn(DEFAULT_LANGUAGE);
    return home ? { ...row, home, text: textIn(language) } : [];
  });
}

/** The last part of its old address, as an address of this shop. */
export function slugOf({ url = '' }: CategoryRecord): string {
  return slugify(url.slice(url.lastIndexOf('/') + 1));
}

/** From the top down to the node. A circle ends one past the deepest level. */
export function trailOf(node: CategoryNode): CategoryNode[] {
  const trail = [node];
  while (trail[0]?.parent && trail.length <= MOST_LEVELS) trail.unshift(trail[0].parent);
  return trail;
}

type Refuse = (node: CategoryNode, column: 'id' | 'parent', cause: string, row?: number) => void;

function linkParents(
  nodes: CategoryNode[],
  file: CategoryFile,
  stored: StoredCategory[],
  refuse: Refuse,
): void {
  const byId = groupBy(nodes, ({ record }) => record.id);
  const byUrl = groupBy(nodes, ({ record }) => record.url);
  const byName = groupBy(nodes, ({ record }) => caseless(record.name));
  for (const node of nodes) {
    const { id, parent } = node.record;
    const [first] = byId.get(id) ?? [];
    if (id && first !== node) refuse(node, 'id', 'repeated', first?.record.row);
    if (!parent) continue;
    const named = (byName.get(caseless(parent)) ?? []).filter((other) => other !== node);
    const sure = byId.get(parent)?.[0] ?? byUrl.get(parent)?.[0];
    node.parent = sure ?? named[0];
    if (!sure && named.length > 1) refuse(node, 'parent', 'twinParents');
    if (node.parent || file.top.test(parent)) continue;
    const held = stored.filter(
      ({ import_key, home }) =>
        import_key === `${file.format}:${parent}` || [home.slug, home.name].includes(parent),
    );
    if (held.length === 1) node.storedParent = held[0];
    else refuse(node, 'parent', held.length > 1 ? 'twinParents' : 'noParentCategory');
  }
}

/** Parents come before their children. A refused category takes those below it along. */
export function arrangeCategories(
  records: CategoryRecord[],
  file: CategoryFile,
  stored: StoredCategory[],
  findings: Findings,
): CategoryNode[] {
  const nodes = records.map((record): CategoryNode => ({
    record,
    key: record.id && `${file.format}:${record.id}`,
  }));
  const refused = new Set<CategoryNode>();
  const refuse: Refuse = (node, column, name, row = 0) => {
    refused.add(node);
    const cause = rowCause(name, { row, most: MOST_LEVELS, value: node.record.parent ?? '' });
    findings.refuse({ row: node.record.row, column: file.columns[column], cause });
  };
  linkParents(nodes, file, stored, refuse);
  const depths = new Map(nodes.map((node) => [node, trailOf(node).length]));
  const ordered = nodes.toSorted((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0));
  for (const node of ordered) {
    if (refused.has(node)) continue;
    if ((depths.get(node) ?? 0) > MOST_LEVELS) refuse(node, 'parent', 'categoryCircle');
    else if (node.parent && refused.has(node.parent)) refuse(node, 'parent', 'noParentCategory');
  }
  return ordered.filter((node) => !refused.has(node));
}

/**
 * By the old shop's id, which follows a move or a new name; else by the name or the address under
 * the same parent, which finds those that an import of products has made.
 */
export function matchCategories(
  nodes: CategoryNode[],
  stored: StoredCategory[],
  format: string,
): void {
  const byKey = groupBy(stored, (category) => category.import_key);
  const byParent = groupBy(stored, (category) => category.parent_id);
  const taken = new Set<StoredCategory | undefined>();
  const take = (node: CategoryNode, candidates: StoredCategory[] = []): void => {
    const [name, slug] = [caseless(node.record.name), slugOf(node.record)];
    const free = candidates.filter((category) => !taken.has(category));
    // Two old shops may have used one id, so the id alone is no proof.
    node.stored =
      free.find(({ home }) => caseless(home.name) === name) ??
      free.find(({ home }) => home.slug === slug);
    taken.add(node.stored);
  };
  for (const node of nodes) if (node.key) take(node, byKey.get(node.key));
  for (const node of nodes) {
    if (node.stored || (node.parent && !node.parent.stored)) continue;
    take(node, byParent.get((node.parent?.stored ?? node.storedParent)?.id ?? null));
  }
  if (format !== 'prestashop') return;
  // Its products name a category without those above it, and so have made it at the top.
  const loose = byParent.get(null)?.filter(({ import_key }) => import_key === null);
  const byName = groupBy(nodes, ({ record }) => caseless(record.name));
  for (const [node, twin] of byName.values()) if (node && !twin && !node.stored) take(node, loose);
}

/** In another language names and addresses differ, and only the ids are the same. */
export function matchTranslations(nodes: CategoryNode[], stored: StoredCategory[]): void {
  const byKey = groupBy(stored, (category) => category.import_key);
  for (const node of nodes) node.stored = node.key ? byKey.get(node.key)?.at(-1) : undefined;
}
