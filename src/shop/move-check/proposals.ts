/** A proposal is taken without a second look, so it needs the very same words, and only one owner. */
import { DEFAULT_LANGUAGE, LANGUAGES, type Language, localPath } from '../../common/markets';
import { productPath } from '../../common/paths';
import { slugify } from '../../common/text';
import { walkKeys } from '../../platform/database/batches';
import { loadCategoryTree } from '../catalog';
import { listPages } from '../content';
import { listGuides } from '../guides';
import { parseAddress } from '../redirects';
import type { Shop } from '../shop';

const PAGING = /\/((page|strana|stranka)[-/]\d+|index\.\w+)$/i;
const NUMBER_IN_FRONT = /^[pcd]?-?\d+-/;
const NUMBER_BEHIND = /-([pcd]|id)-?\d+$|-\d{4,}$|-detail$/;

export type Proposer = (address: string, language: Language) => string | undefined;

/** Paths by language and words. Null where two pages have the same words. */
type Names = Map<string, string | null>;

/** The order of the words does not count, unless numbers such as sizes are among them. */
function keyOf(language: Language, text: string): string {
  const words = slugify(text).split('-');
  const numbers = words.filter((word) => /\d/.test(word));
  return [language, ...words.filter((word) => !/\d/.test(word)).sort(), ...numbers].join(' ');
}

function addNames(names: Names, language: Language, path: string, texts: string[]): void {
  for (const key of new Set(texts.filter(slugify).map((text) => keyOf(language, text))))
    names.set(key, names.has(key) ? null : path);
}

async function addProducts({ db }: Shop, names: Names): Promise<void> {
  for await (const range of walkKeys(db, 'products', 'id', 250)) {
    const texts = await db('products as p')
      .join('product_texts as t', 't.product_id', 'p.id')
      .whereBetween('p.id', range)
      .whereNull('p.parent_id')
      .where('p.visible', true)
      .select('p.id', 't.language', 't.name', 't.slug', 't.own_slug');
    for (const { id, language, name, slug, own_slug } of texts) {
      const path = productPath({ id, slug: own_slug || slug });
      addNames(names, language, path, [name, slug, own_slug]);
    }
  }
}

async function addOtherPages(shop: Shop, names: Names, language: Language): Promise<void> {
  for (const category of (await loadCategoryTree(shop, language)).byId.values()) {
    if (category.isVisible)
      addNames(names, language, category.path, [category.name, category.slug]);
  }
  const guides = await listGuides(shop, language, { limit: Infinity });
  for (const { path, title, slug } of [...guides.items, ...(await listPages(shop, language))])
    addNames(names, language, path, [title, slug]);
}

/** The end of the address, as it is and without the number that shops put beside a name. */
function slugsIn(address: string): string[] {
  const path = parseAddress(address).path.replace(PAGING, '');
  const parts = path.replace(/\.\w{3,4}$/, '').split('/');
  const last = parts.findLast((part) => /\p{L}{2}/u.test(part)) ?? '';
  const slug = slugify(last.replace(/%[\dA-F]{2}/g, '-'));
  return [slug, slug.replace(NUMBER_IN_FRONT, ''), slug.replace(NUMBER_BEHIND, '')].filter(Boolean);
}

export async function openProposer(shop: Shop): Promise<Proposer> {
  const names: Names = new Map();
  await addProducts(shop, names);
  for (const language of LANGUAGES) await addOtherPages(shop, names, language);
  return (address, language) => {
    for (const slug of slugsIn(address)) {
      for (const each of new Set([language, DEFAULT_LANGUAGE, 'cs'] as const)) {
        const path = names.get(keyOf(each, slug));
        if (path === null) return undefined;
        if (path) return localPath(language === DEFAULT_LANGUAGE ? each : language, path);
      }
    }
    return undefined;
  };
}
