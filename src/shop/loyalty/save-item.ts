import { z } from 'zod';
import { id, integer, optionalText, parseFields, requiredText } from '../../common/fields';
import { groupBy } from '../../common/lists';
import { LANGUAGES, languageEntries } from '../../common/markets';
import { found, invalidFields, notFound } from '../../common/refusal';
import { insertRow } from '../../platform/database';
import type { Names } from '../promotions';
import { type Shop, transact } from '../shop';
import type { PointItemDraft, WholePointItem } from './types';

const NAMES = Object.fromEntries(LANGUAGES.map((language) => [language, optionalText()]));

const ITEM = z.object({
  kind: z.enum(['guide', 'attachment', 'voucher', 'points'], 'fields.choice'),
  names: z.object({ ...NAMES, sk: requiredText() }),
});

const PRICE = z.object({ price: integer(0, 1_000_000).default(0) });
const GRANT = z.object({ points: integer(1, 1_000_000) });

export const TARGETS = {
  guide: { column: 'guide_id', table: 'guides' },
  attachment: { column: 'attachment_id', table: 'attachments' },
  voucher: { column: 'offer_id', table: 'coupon_offers' },
} as const;

async function readOwnColumns({ db }: Shop, draft: PointItemDraft): Promise<object> {
  if (draft.kind === 'points') return parseFields(GRANT, draft);
  const { column, table } = TARGETS[draft.kind];
  const targetId = id().safeParse(draft[column]).data ?? 0;
  if (!(await db(table).where({ id: targetId }).first('id'))) {
    throw invalidFields({ [column]: 'fields.choice' });
  }
  return { ...parseFields(PRICE, draft), [column]: targetId };
}

/** Replaces the whole item. What its kind does not use is cleared. */
export async function savePointItem(shop: Shop, draft: PointItemDraft): Promise<number> {
  const { kind, names } = parseFields(ITEM, draft);
  return transact(shop, async (shop) => {
    const { db } = shop;
    const unused = { price: 0, points: 0, guide_id: null, attachment_id: null, offer_id: null };
    const { active = true, listed = true } = draft;
    const row = { ...unused, ...(await readOwnColumns(shop, draft)), kind, active, listed };
    const itemId = draft.id ?? (await insertRow(db, 'point_items', row));
    if ((await db('point_items').where({ id: itemId }).update(row)) === 0) throw notFound();
    const texts = languageEntries(names)
      .filter(([, name]) => name)
      .map(([language, name]) => ({ point_item_id: itemId, language, name }));
    await db('point_item_texts').where({ point_item_id: itemId }).delete();
    await db('point_item_texts').insert(texts);
    return itemId;
  });
}

/** For staff: the items made by hand, with those that are switched off. */
export async function listAllPointItems({ db }: Shop): Promise<WholePointItem[]> {
  const rows = await db('point_items').orderBy('id').select();
  const texts = groupBy(await db('point_item_texts').select(), (text) => text.point_item_id);
  return rows.map((row) => {
    const names = (texts.get(row.id) ?? []).map((text) => [text.language, text.name]);
    return { ...row, names: Object.fromEntries(names) as Names };
  });
}

/** Customers keep what it gave them, and their history keeps its name. */
export async function deletePointItem({ db }: Shop, id: number): Promise<void> {
  found(await db('point_items').where({ id }).first('id'));
  await db('point_items').where({ id }).delete();
}
