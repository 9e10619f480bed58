import { fold, shorten } from '../../common/text';
import { listKeyOfTitle } from '../../formats/catalog/shoptet-product';
import type { Findings } from '../../formats/faults';
import { type PriceList, loadPriceLists } from '../catalog';
import type { Shop } from '../shop';
import { findNewLists } from './check-lists';

const LONGEST_NAME = 100;

export interface CustomerGroups {
  /** The key of the price list for each name in the file. */
  keys: Map<string, string>;
  newLists: Omit<PriceList, 'id'>[];
}

/** A group gets the key that the products' file gives its list, so either file may come first. */
export async function planGroups(
  shop: Shop,
  names: Set<string>,
  findings: Findings,
): Promise<CustomerGroups> {
  const lists = await loadPriceLists(shop);
  const keys = new Map<string, string>();
  const ownLists = new Map<string, string>();
  for (const name of names) {
    const own = listKeyOfTitle(name);
    const known =
      lists.find(({ key }) => key === own) ?? lists.find((list) => fold(list.name) === fold(name));
    keys.set(name, known?.key ?? own);
    if (!known) ownLists.set(own, shorten(name, LONGEST_NAME));
  }
  return { keys, newLists: await findNewLists(shop, { ownLists }, findings, 'newGroups') };
}
