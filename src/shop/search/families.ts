import { groupBy } from '../../common/lists';
import type { Language } from '../../common/markets';
import type { Shop } from '../shop';

const SEARCHABLE_CODE_TYPE = 3;

/** What can be searched of one product or variant. */
export interface Member {
  id: number;
  names: { language: Language; name: string }[];
  tags: string[];
  codes: string[];
}

/** A product and its visible variants, which search shows as one result. */
export interface Family {
  product: Member;
  variants: Member[];
}

interface MemberRow {
  id: number;
  parent_id: number | null;
  code: string;
  ean: string;
  visible: boolean;
  unlisted: boolean;
  amount: number | null;
}

function readMemberRows({ db }: Shop, familyIds: number[]): Promise<MemberRow[]> {
  return db('products as p')
    .joinRaw(
      `left join product_prices price on price.product_id = p.id
        and price.currency = 'EUR' and price.tier = 'retail'`,
    )
    .whereIn('p.id', familyIds)
    .orWhereIn('p.parent_id', familyIds)
    .orderBy('p.id')
    .select('p.id', 'p.parent_id', 'p.code', 'p.ean', 'p.visible', 'p.unlisted', 'price.amount');
}

async function readParts<Row extends object>(
  { db }: Shop,
  table: string,
  columns: (keyof Row & string)[],
  familyIds: number[],
): Promise<Map<number, Row[]>> {
  const members = db('products').whereIn('id', familyIds).orWhereIn('parent_id', familyIds);
  const rows = (await db(table)
    .whereIn('product_id', members.select('id'))
    .orderBy(['product_id', ...columns])
    .select('product_id', ...columns)) as (Row & { product_id: number })[];
  return groupBy(rows, (row) => row.product_id);
}

/** Those of the families that a shopper can find: shown, not unlisted, and with a price. Four queries. */
export async function readVisibleFamilies(shop: Shop, ids: number[]): Promise<Family[]> {
  const byParent = groupBy(await readMemberRows(shop, ids), (row) => row.parent_id);
  const names = await readParts<Member['names'][number]>(
    shop,
    'product_texts',
    ['language', 'name'],
    ids,
  );
  const tags = await readParts<{ value: string }>(shop, 'product_tags', ['value'], ids);
  const codes = await readParts<{ type: number; code: string }>(
    shop,
    'product_codes',
    ['type', 'code'],
    ids,
  );

  function toMember({ id, code, ean }: MemberRow): Member {
    const searchable = codes.get(id)?.filter((row) => row.type === SEARCHABLE_CODE_TYPE) ?? [];
    return {
      id,
      names: names.get(id) ?? [],
      tags: tags.get(id)?.map((tag) => tag.value) ?? [],
      codes: [code, ean, ...searchable.map((row) => row.code)].filter(Boolean),
    };
  }

  return (byParent.get(null) ?? []).flatMap((row) => {
    const variants = byParent.get(row.id);
    const onSale = (variants ?? [row]).filter((each) => each.visible && each.amount !== null);
    if (!row.visible || row.unlisted || onSale.length === 0) return [];
    return [{ product: toMember(row), variants: variants ? onSale.map(toMember) : [] }];
  });
}
