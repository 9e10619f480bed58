import type { CatalogFile } from '../../formats/catalog';
import { type Findings, unreadableFile } from '../../formats/faults';
import { MOST_LISTS, type PriceList, loadPriceLists } from '../catalog';
import type { Shop } from '../shop';

/** A key in the native table may be mistyped, so it makes no list. */
export async function checkPriceLists(shop: Shop, { priceLists = [] }: CatalogFile): Promise<void> {
  if (priceLists.length === 0) return;
  const keys = (await loadPriceLists(shop)).map(({ key }) => key);
  const unknown = priceLists.find((key) => !keys.includes(key));
  if (unknown) throw unreadableFile('noPriceList', { name: unknown, known: keys.join(', ') });
}

/** Another shop's price lists that this one lacks, once its file is read. */
export async function findNewLists(
  shop: Shop,
  { ownLists }: Pick<CatalogFile, 'ownLists'>,
  findings: Findings,
  warning = 'newLists',
): Promise<Omit<PriceList, 'id'>[]> {
  if (!ownLists?.size) return [];
  const keys = (await loadPriceLists(shop)).map(({ key }) => key);
  const lists = [...ownLists]
    .filter(([key]) => !keys.includes(key))
    .map(([key, name]) => ({ key, name, discount: 0, shows_net: false }));
  if (keys.length + lists.length > MOST_LISTS)
    throw unreadableFile('manyLists', { most: MOST_LISTS });
  if (lists.length > 0) findings.warn(warning, { names: lists.map(({ name }) => name).join(', ') });
  return lists;
}
