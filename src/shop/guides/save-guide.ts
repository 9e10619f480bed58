import { z } from 'zod';
import { integer, parseFields, quantity } from '../../common/fields';
import { groupBy, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language, languageEntries } from '../../common/markets';
import { LEAST_QUANTITY, toStored, totalQuantity } from '../../common/quantities';
import { conflict, found, invalidFields } from '../../common/refusal';
import { slugify } from '../../common/text';
import { insertRow, insertRows } from '../../platform/database';
import { toSafeHtml } from '../../platform/html';
import { type Shop, markChanged, transact } from '../shop';
import type { GuideDraft, GuideFields, GuideText, MaterialLine } from './types';

/** A quantity is what one addition to the cart may hold. */
const QUANTITIES = z.object({ materials: z.array(quantity(LEAST_QUANTITY, 99)) });
const POINTS = z.object({ points_price: integer(1, 1_000_000) });

async function checkFields({ db }: Shop, fields: Partial<GuideFields>): Promise<void> {
  if (
    !(await db('categories')
      .where({ id: fields.category_id ?? 0, type: 'blog' })
      .first('id'))
  ) {
    throw invalidFields({ category_id: 'guides.errors.category' });
  }
  if (fields.obtain_mode === 'points') parseFields(POINTS, fields);
  if (fields.obtain_mode !== 'purchase') return;
  const wanted = { id: fields.product_id ?? 0, type: 'attachment' };
  if (!(await db('products').where(wanted).first('id'))) {
    throw invalidFields({ product_id: 'guides.errors.product' });
  }
}

function columnsOf(shop: Shop, fields: Partial<GuideFields>): object {
  return {
    category_id: fields.category_id,
    picture: fields.picture ? JSON.stringify(fields.picture) : null,
    published_at: fields.published_at ?? null,
    obtain_mode: fields.obtain_mode ?? null,
    product_id: fields.obtain_mode === 'purchase' ? fields.product_id : null,
    points_price: fields.obtain_mode === 'points' ? fields.points_price : null,
    updated_at: shop.clock.now(),
  };
}

async function insertGuide(shop: Shop, { fields = {}, texts }: GuideDraft): Promise<number> {
  if (!texts?.[DEFAULT_LANGUAGE]) throw invalidFields({ title: 'fields.required' });
  await checkFields(shop, fields);
  return insertRow<string>(shop.db, 'guides', {
    ...columnsOf(shop, fields),
    created_at: shop.clock.now(),
  });
}

async function updateGuide(shop: Shop, id: number, draft: GuideDraft): Promise<number> {
  // Raising the revision first locks the row, so two saves cannot both pass the check below.
  await shop.db('guides').where({ id }).increment('revision');
  const stored = found(await shop.db('guides').where({ id }).first());
  if (draft.revision !== undefined && draft.revision !== stored.revision - 1) {
    throw conflict('stale', 'errors.stale');
  }
  const changes = Object.entries(draft.fields ?? {}).filter(([, value]) => value !== undefined);
  const fields = { ...stored, ...Object.fromEntries(changes) };
  await checkFields(shop, fields);
  await shop.db('guides').where({ id }).update(columnsOf(shop, fields));
  return id;
}

/** The first of `slug`, `slug-2`, … that was never another guide's. */
async function claimSlug({ db }: Shop, guideId: number, wanted: string): Promise<string> {
  const base = slugify(wanted) || 'navod';
  for (let attempt = 1; ; attempt += 1) {
    const claim = { slug: attempt === 1 ? base : `${base}-${attempt}`, guide_id: guideId };
    await db('guide_slugs').insert(claim).onConflict('slug').ignore();
    if (await db('guide_slugs').where(claim).first()) return claim.slug;
  }
}

async function writeText(
  shop: Shop,
  key: { guide_id: number; language: Language },
  text: Partial<GuideText> | null,
): Promise<void> {
  if (text === null) {
    if (key.language === DEFAULT_LANGUAGE) throw invalidFields({ title: 'fields.required' });
    await shop.db('guide_texts').where(key).delete();
    return;
  }
  const stored = await shop.db('guide_texts').where(key).first();
  const title = (text.title ?? stored?.title)?.trim();
  if (!title) throw invalidFields({ title: 'fields.required' });
  const keptSlug = title === stored?.title ? stored.slug : '';
  const row = {
    title,
    slug: await claimSlug(shop, key.guide_id, (text.slug ?? keptSlug) || title),
    ...(text.short !== undefined && { short: toSafeHtml(text.short) }),
    ...(text.body !== undefined && { body: toSafeHtml(text.body) }),
  };
  await shop
    .db('guide_texts')
    .insert({ ...key, ...row })
    .onConflict(['guide_id', 'language'])
    .merge(row);
}

/** A product that is named twice becomes one line. */
function materialRows(lines: MaterialLine[]): object[] {
  const rows = [...groupBy(lines, (line) => line.id)].map(([id, same], position) => ({
    product_id: id,
    quantity: totalQuantity(same),
    position,
  }));
  parseFields(QUANTITIES, { materials: rows.map((row) => row.quantity) });
  return rows.map(toStored);
}

async function writeLists({ db }: Shop, id: number, draft: GuideDraft): Promise<void> {
  async function requireAll(field: string, table: string, ids: number[]): Promise<void> {
    const known = await db(table).whereIn('id', ids).pluck('id');
    if (known.length < unique(ids).length) throw invalidFields({ [field]: 'fields.choice' });
  }
  async function replace(table: string, rows: object[]): Promise<void> {
    await db(table).where({ guide_id: id }).delete();
    const ownRows = rows.map((row) => ({ ...row, guide_id: id }));
    await insertRows(db, table, ownRows);
  }

  const { materials, attributeValueIds, attachmentIds } = draft;
  if (materials) {
    const productIds = materials.map((line) => line.id);
    await requireAll('materials', 'products', productIds);
    await replace('guide_materials', materialRows(materials));
  }
  if (attributeValueIds) {
    await requireAll('attributeValueIds', 'attribute_values', attributeValueIds);
    const rows = unique(attributeValueIds).map((value_id) => ({ value_id }));
    await replace('guide_attribute_values', rows);
  }
  if (attachmentIds) {
    await requireAll('attachmentIds', 'attachments', attachmentIds);
    const rows = unique(attachmentIds).map((attachment_id, position) => ({
      attachment_id,
      position,
    }));
    await replace('guide_attachments', rows);
  }
}

/** A new guide is a draft until it has a `published_at`. */
export async function saveGuide(shop: Shop, draft: GuideDraft): Promise<number> {
  return transact(shop, async (shop) => {
    const id = await (draft.id === undefined
      ? insertGuide(shop, draft)
      : updateGuide(shop, draft.id, draft));
    for (const [language, text] of languageEntries(draft.texts ?? {})) {
      if (text !== undefined) await writeText(shop, { guide_id: id, language }, text);
    }
    await writeLists(shop, id, draft);
    await markChanged(shop, 'content');
    return id;
  });
}

/** Its attachments stay. A guide that someone has unlocked can only become a draft again. */
export async function deleteGuide(shop: Shop, id: number): Promise<void> {
  await transact(shop, async (shop) => {
    found(await shop.db('guides').where({ id }).forUpdate().first('id'));
    if (await shop.db('unlocks').where({ guide_id: id }).first('id')) {
      throw conflict('in_use', 'guides.errors.guideInUse');
    }
    await shop.db('guides').where({ id }).delete();
    await markChanged(shop, 'content');
  });
}
