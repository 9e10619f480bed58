import type { Picture } from '../../common/images';
import { DEFAULT_LANGUAGE, type Language, languageEntries } from '../../common/markets';
import { RESERVED_SLUGS } from '../../common/paths';
import { type Refusal, invalidFields } from '../../common/refusal';
import { caseless, slugify } from '../../common/text';
import { inLanguage } from '../../common/translated-fields';
import { insertRow } from '../../platform/database';
import { sanitizeHtml } from '../../platform/html';
import { recordSave } from '../journal';
import { type Shop, markChanged } from '../shop';
import type { ByLanguage, CategoryType } from './types';

export interface CategoryText {
  name: string;
  /** Made from the name when empty. */
  slug?: string;
  description?: string;
  bottom_text?: string;
  seo_title?: string;
  seo_description?: string;
}

/** What is left out stays as it was. A new category needs a Slovak text. */
export interface CategoryDraft {
  id?: number;
  fields?: {
    parent_id?: number | null;
    type?: CategoryType;
    position?: number;
    visible?: boolean;
    visible_menu?: boolean;
    picture?: Picture | null;
    import_key?: string;
  };
  /** Null removes a translation. */
  texts?: ByLanguage<CategoryText | null>;
}

/** The first of `slug`, `slug-2`, … that is no fixed route and was never another category's. */
async function claimSlug({ db }: Shop, categoryId: number, wanted: string): Promise<string> {
  const base = slugify(wanted) || 'kategoria';
  for (let attempt = 1; ; attempt += 1) {
    const slug = attempt === 1 ? base : `${base}-${attempt}`;
    if (RESERVED_SLUGS.has(slug)) continue;
    await db('category_slugs')
      .insert({ slug, category_id: categoryId })
      .onConflict('slug')
      .ignore();
    if (await db('category_slugs').where({ slug, category_id: categoryId }).first()) return slug;
  }
}

/** A chosen address is never swapped for another behind the owner's back. */
async function refuseTakenSlug(
  { db }: Shop,
  categoryId: number,
  language: Language,
  chosen: string,
): Promise<void> {
  const slug = slugify(chosen);
  const refusal = (fault: string): Refusal =>
    invalidFields({
      [inLanguage('slug', language)]: { key: `admin-products.seo.${fault}`, values: { slug } },
    });
  if (!slug) throw refusal('emptySlug');
  if (RESERVED_SLUGS.has(slug)) throw refusal('reservedSlug');
  if (await db('category_slugs').where({ slug }).whereNot({ category_id: categoryId }).first())
    throw refusal('takenSlug');
}

function textColumns({ slug: _slug, ...text }: CategoryText): Omit<CategoryText, 'slug'> {
  const columns = { ...text };
  for (const name of ['description', 'bottom_text'] as const) {
    if (text[name] !== undefined) columns[name] = sanitizeHtml(text[name]);
  }
  return columns;
}

async function refuseCircle({ db }: Shop, id: number, parentId: number | null): Promise<void> {
  for (let above = parentId; above !== null;) {
    if (above === id) throw invalidFields({ parent_id: 'errors.categoryCircle' });
    const [next] = await db('categories').where({ id: above }).pluck('parent_id');
    above = next ?? null;
  }
}

export async function saveCategory(shop: Shop, draft: CategoryDraft): Promise<number> {
  if (draft.id === undefined && !draft.texts?.[DEFAULT_LANGUAGE]?.name) {
    throw invalidFields({ name: 'fields.required' });
  }
  return recordSave(shop, 'category', draft.id, async (shop) => {
    const id = draft.id ?? (await insertRow(shop.db, 'categories', { type: 'product' }));
    const { picture, ...fields } = draft.fields ?? {};
    await refuseCircle(shop, id, fields.parent_id ?? null);
    await shop
      .db('categories')
      .where({ id })
      .update({ id, ...fields, picture: picture && JSON.stringify(picture) });

    for (const [language, text] of languageEntries(draft.texts ?? {})) {
      if (text === null) {
        if (language !== DEFAULT_LANGUAGE)
          await shop.db('category_texts').where({ category_id: id, language }).delete();
        continue;
      }
      if (text.slug) await refuseTakenSlug(shop, id, language, text.slug);
      const row = { ...textColumns(text), slug: await claimSlug(shop, id, text.slug || text.name) };
      await shop
        .db('category_texts')
        .insert({ category_id: id, language, ...row })
        .onConflict(['category_id', 'language'])
        .merge(row);
    }
    await markChanged(shop, 'categories');
    return id;
  });
}

/** The category at a path of Slovak names such as `['Vlny', 'Merino']`, made where it is missing. */
export async function ensureCategoryPath(shop: Shop, names: string[]): Promise<number | null> {
  let parentId: number | null = null;
  for (const name of names) {
    const siblings: { id: number; name: string }[] = await shop
      .db('categories')
      .join('category_texts', 'category_id', 'id')
      .where({ parent_id: parentId, type: 'product', language: DEFAULT_LANGUAGE })
      .select('id', 'name');
    const fields: CategoryDraft['fields'] = { parent_id: parentId, position: siblings.length };
    parentId =
      siblings.find((sibling) => caseless(sibling.name) === caseless(name))?.id ??
      (await saveCategory(shop, { fields, texts: { sk: { name } } }));
  }
  return parentId;
}
