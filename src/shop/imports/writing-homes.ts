/** An imported article is a guide, and a page a static page. Here the two are made to look alike. */
import { type Picture, imagePath } from '../../common/images';
import { DEFAULT_LANGUAGE as language } from '../../common/markets';
import { found } from '../../common/refusal';
import { shorten, slugify, escapeHtml } from '../../common/text';
import { type Writing, type WritingKind, withPictures } from '../../formats/writings';
import { htmlToText } from '../../platform/html';
import { translator } from '../../platform/translations';
import { loadCategoryTree, saveCategory } from '../catalog';
import { savePage } from '../content';
import { saveGuide } from '../guides';
import type { ShapeName } from '../journal';
import type { Shop } from '../shop';

const EXCERPT_LENGTH = 200;

/** What an import has made a text from. */
export interface WritingSource {
  key: string;
  /** Of the file's record, once all of it is written. */
  digest: string;
  /** With the old addresses of its pictures. */
  html: string;
  cover: string;
  /** `FetchedPictures` as JSON. */
  pictures: string;
}

export type FetchedPictures = Record<string, Picture | undefined>;

interface Home {
  shape: ShapeName;
  sources: string;
  texts: string;
  link: string;
  /** Everything but the text and the pictures. */
  save(shop: Shop, writing: Writing, id?: number): Promise<number>;
  saveBody(shop: Shop, id: number, body: string, cover?: Picture): Promise<unknown>;
  pathOf(shop: Shop, id: number): Promise<string>;
}

function titleOf({ title }: Writing): string {
  return title || translator(language)('admin-imports.writings.untitled');
}

async function ensureCategory(shop: Shop, wanted: string): Promise<number> {
  const name = wanted || translator(language)('admin-imports.writings.category');
  const categories = await shop
    .db('categories as c')
    .join('category_texts as t', 't.category_id', 'c.id')
    .where({ 'c.type': 'blog', 't.language': language })
    .select('c.id', 't.name');
  const keyOf = (text: string): string => slugify(text) || text;
  const same = categories.find((category) => keyOf(category.name) === keyOf(name));
  return same?.id ?? saveCategory(shop, { fields: { type: 'blog' }, texts: { sk: { name } } });
}

const article: Home = {
  ...{ shape: 'guide', sources: 'guide_sources', texts: 'guide_texts', link: 'guide_id' },
  async save(shop, writing, id) {
    // A category's name is public, so what is not published founds none.
    const category_id = await ensureCategory(shop, writing.isPublic ? writing.category : '');
    const published_at = writing.isPublic ? (writing.date ?? shop.clock.now()) : null;
    const excerpt = writing.excerpt || shorten(htmlToText(writing.html), EXCERPT_LENGTH);
    const short = excerpt && `<p>${escapeHtml(excerpt)}</p>`;
    const texts = { sk: { title: titleOf(writing), slug: writing.slug || undefined, short } };
    return saveGuide(shop, { id, fields: { category_id, published_at }, texts });
  },
  async saveBody(shop, id, body, cover) {
    const stored = await shop.db('guides').where({ id }).first('picture');
    const fields = { picture: stored?.picture ?? cover };
    return saveGuide(shop, { id, fields, texts: { sk: { body, slug: await slugOf(shop, id) } } });
  },
  async pathOf(shop, id) {
    const guide = found(await shop.db('guides').where({ id }).first('category_id'));
    const category = (await loadCategoryTree(shop, language)).byId.get(guide.category_id);
    return `${found(category).path}/${await slugOf(shop, id)}`;
  },
};

async function slugOf({ db }: Shop, guide_id: number): Promise<string> {
  return found(await db('guide_texts').where({ guide_id, language }).first('slug')).slug;
}

async function pageText({ db }: Shop, page_id: number): Promise<{ title: string; slug: string }> {
  return found(await db('static_page_texts').where({ page_id, language }).first('title', 'slug'));
}

const page: Home = {
  ...{ shape: 'page', sources: 'page_sources', texts: 'static_page_texts', link: 'page_id' },
  save(shop, writing, id) {
    const visible = writing.isPublic && (writing.date ?? 0) <= shop.clock.now();
    const texts = { sk: { title: titleOf(writing), slug: slugify(writing.slug) } };
    return savePage(shop, { id, fields: id ? { visible } : { visible, in_footer: false }, texts });
  },
  saveBody: async (shop, id, body) =>
    savePage(shop, { id, texts: { sk: { ...(await pageText(shop, id)), body } } }),
  pathOf: async (shop, id) => `/info/${(await pageText(shop, id)).slug}`,
};

export const HOMES: Record<WritingKind, Home> = { article, page };

export type StoredSource = WritingSource & { id: number };

export async function findSource(
  { db }: Shop,
  kind: WritingKind,
  key: string,
): Promise<StoredSource | undefined> {
  const { sources, link } = HOMES[kind];
  return (await db(sources).where({ key }).first('*', `${link} as id`)) as StoredSource | undefined;
}

export function picturesOf({ pictures }: Pick<WritingSource, 'pictures'>): FetchedPictures {
  return JSON.parse(pictures) as FetchedPictures;
}

export function bodyOf(html: string, pictures: FetchedPictures): string {
  return withPictures(html, (address) => {
    if (!Object.hasOwn(pictures, address)) return undefined;
    const { file, width, height } = found(pictures[address]);
    return `src="${imagePath(file, 1280)}" width="${width}" height="${height}"`;
  });
}
