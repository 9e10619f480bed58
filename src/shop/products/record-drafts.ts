import { isPresent, unique } from '../../common/lists';
import { type ProductDraft, findLargeFamilies, lockFamilies, readWithVariants } from '../catalog';
import { recordRows } from '../journal';
import type { Shop } from '../shop';

/** Whatever else a draft may come to hold is taken to reach its variants. */
function onlyCounts({ id, stock: _stock, ...rest }: ProductDraft): boolean {
  return id !== undefined && Object.values(rest).every((value) => value === undefined);
}

/** A save also settles variants and siblings. Those of a large family are recorded step by step. */
async function listReached(shop: Shop, drafts: ProductDraft[]): Promise<number[]> {
  const named = drafts.flatMap(({ id, fields }) => [id, fields?.parent_id]).filter(isPresent);
  if (named.length === 0) return [];
  const ids = (await lockFamilies(shop, named)).map(({ id }) => id);
  const large = await findLargeFamilies(shop, ids);
  const families = await readWithVariants(
    shop,
    ids.filter((id) => !large.has(id)),
  );
  return unique([...ids, ...families.map(({ id }) => id)]);
}

/** Notes what the writing of these drafts does, for an undo. It gives their ids in order. */
export function recordDrafts(
  shop: Shop,
  drafts: ProductDraft[],
  write: (shop: Shop) => Promise<number[]>,
): Promise<number[]> {
  if (drafts.every(onlyCounts))
    return recordRows(
      shop,
      'product',
      { ids: drafts.map(({ id = 0 }) => id), only: ['stock'] },
      write,
    );
  const made = (ids: number[]): number[] => ids.filter((_id, index) => !drafts[index]?.id);
  return recordRows(shop, 'product', { ids: (shop) => listReached(shop, drafts), made }, write);
}
