import { isPresent, unique } from '../../common/lists';
import {
  type ProductDraft,
  changeOnly,
  findLargeFamilies,
  lockFamilies,
  readWithVariants,
} from '../catalog';
import { recordRows } from '../journal';
import type { Shop } from '../shop';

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
  if (changeOnly(drafts, 'stock'))
    return recordRows(
      shop,
      'product',
      { ids: drafts.map(({ id = 0 }) => id), only: ['stock'] },
      write,
    );
  const made = (saved: number[]): number[] => saved.filter((_id, index) => !drafts[index]?.id);
  const ids = (shop: Shop): Promise<number[]> => listReached(shop, drafts);
  const only = changeOnly(drafts, 'prices') ? ['regular_prices'] : undefined;
  return recordRows(shop, 'product', { ids, made, only }, write);
}
