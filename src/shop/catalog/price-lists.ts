/** A customer group and its prices are one record. Its own prices are rows of `regular_prices`. */
import { type Shop, remember } from '../shop';
import type { Viewer } from './types';

export interface PriceList {
  id: number;
  /** The tier of its prices. It names a column in files, so it never changes. */
  key: string;
  name: string;
  /** Hundredths of a percent off the regular price, for goods that have no price in the list. */
  discount: number;
  shows_net: boolean;
}

/** A viewer with the terms on which they buy. */
export interface ListedViewer extends Viewer {
  list: PriceList | undefined;
}

export function loadPriceLists(shop: Shop): Promise<PriceList[]> {
  return remember(shop, 'price lists', ['products'], async () =>
    shop.db('price_lists').orderBy('id').select(),
  );
}

/** Viewers with the same key see the same prices. */
export function listKeyOf({ group, tier }: Viewer): string {
  return group ?? tier;
}

export function hasPriceList(viewer: Viewer): boolean {
  return listKeyOf(viewer) !== 'retail';
}

/** An order outlives its group, and then goes by its tier. */
export async function withPriceList(shop: Shop, viewer: Viewer): Promise<ListedViewer> {
  const lists = hasPriceList(viewer) ? await loadPriceLists(shop) : [];
  const listOf = (wanted?: string | null): PriceList | undefined =>
    lists.find(({ key }) => key === wanted);
  return { ...viewer, list: listOf(viewer.group) ?? listOf(viewer.tier) };
}
