/** Goods that stay on sale when none are left. Their stock level then counts what buyers are owed. */
import { isPresent } from '../../common/lists';
import { quantityRuleOf } from '../../common/measures';
import { timesWithin } from '../../common/quantities';
import type { Shop } from '../shop';
import { withInherited } from './inheritance';
import type { PartRow, StockedRow } from './offer-rows';
import type { BackorderUse, Offer } from './types';

export type Supply = Pick<Offer, 'stock' | 'stockUse' | 'leadDays' | 'onHand' | 'backorderUse'>;

function useOf(id: number, quantity: number, row: StockedRow): BackorderUse[] {
  if (row.availability !== 'backorder' || row.manufactured || row.stock === null) return [];
  return [{ id, quantity, available: Math.max(0, row.stock), days: row.backorder_days }];
}

/** Adds the stock that does not limit an order, and the wait for it once it has run out. */
export function withBackorders(
  supply: Pick<Supply, 'stock' | 'stockUse' | 'leadDays'>,
  row: StockedRow & Pick<Offer, 'id' | 'type'>,
  parts: PartRow[],
): Supply {
  const isSet = parts.length > 0;
  const uses = isSet
    ? parts.flatMap((part) => useOf(part.part_id, part.quantity, part))
    : useOf(row.id, 1, row);
  const { stock, stockUse, leadDays } = supply;
  if (uses.length === 0 || row.manufactured || row.type === 'attachment')
    return { stock, stockUse, leadDays, onHand: stock, backorderUse: [] };
  function coveredBy({ available, quantity }: BackorderUse): number {
    const covered = isSet ? timesWithin(available, quantity) : available;
    return covered < quantityRuleOf(row).least ? 0 : covered;
  }
  const waits = uses.filter((use) => coveredBy(use) === 0).map((use) => use.days);
  return {
    stock,
    stockUse,
    leadDays: Math.max(leadDays, ...waits),
    onHand: Math.min(...[stock, ...uses.map(coveredBy)].filter(isPresent)),
    backorderUse: uses,
  };
}

export async function takesBackorders(shop: Shop, id: number): Promise<boolean> {
  const rows = await shop.db('products').where({ id }).select('id', 'parent_id', 'availability');
  const [product] = await withInherited(shop, rows);
  return product?.availability === 'backorder';
}

/** A count gives what is free to sell. Zero is true of goods that are owed, so they stay owed. */
export function isSameCount(counted: number | null, level: number | null): boolean {
  return counted === level || (counted === 0 && level !== null && level < 0);
}
