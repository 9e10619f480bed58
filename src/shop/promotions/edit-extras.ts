import type { ListQuery, Paged } from '../../common/lists';
import { conflict, notFound } from '../../common/refusal';
import { type ListRules, readListPage } from '../../platform/database/listing';
import { type Shop, markChanged, transact } from '../shop';
import type { NamedKind } from './names';

const RULES: Record<NamedKind, ListRules> = {
  gift: {
    sorts: { name: 'name', from: 'coalesce(amount_min, -1)', worth: 'worth' },
    order: 'id desc',
    search: ['name'],
  },
  service: {
    sorts: { name: 'name', group: 'group_key', price: 'price' },
    order: 'position, id',
    search: ['name', 'group_key'],
  },
};

/** With their Slovak names, those that are switched off included. */
export function pageNamed<Row>(
  { db }: Shop,
  kind: NamedKind,
  list: ListQuery,
): Promise<Paged<Row & { name: string }>> {
  const query = db(`${kind}s as item`)
    .join(`${kind}_texts`, `${kind}_id`, 'id')
    .where({ language: 'sk' })
    .select('item.*', 'name');
  return readListPage(query, list, RULES[kind]);
}

export function findNamed<Row>(
  { db }: Shop,
  kind: NamedKind,
  id: number,
): Promise<Row | undefined> {
  return db(`${kind}s`).where({ id }).first() as Promise<Row | undefined>;
}

async function isGiftPromised({ db }: Shop, id: number): Promise<boolean> {
  const promise =
    (await db('vouchers').where({ gift_id: id }).first('id')) ??
    (await db('coupon_offers').where({ gift_id: id }).first('id'));
  return promise !== undefined;
}

/** Orders keep their own copy of the name. */
export async function deleteNamed(shop: Shop, kind: NamedKind, id: number): Promise<void> {
  await transact(shop, async (shop) => {
    if (kind === 'gift' && (await isGiftPromised(shop, id))) {
      throw conflict('in_use', 'admin-promotions.gifts.inUse');
    }
    if (!(await shop.db(`${kind}s`).where({ id }).delete())) throw notFound();
    await markChanged(shop, 'promotions');
  });
}
