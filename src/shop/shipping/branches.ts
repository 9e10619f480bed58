import type { PickupPoint } from '../../common/delivery';
import type { Country } from '../../common/markets';
import { type Shop, remember } from '../shop';

export interface ChosenBranch extends PickupPoint {
  takesCash: boolean;
  maxWeightGrams: number | null;
}

export function companiesWithBranches(shop: Shop, country: Country): Promise<number[]> {
  return remember(shop, `branch companies ${country}`, ['branches'], () =>
    shop.db('branches').where({ country, active: true }).distinct().pluck<number[]>('company'),
  );
}

/** An open branch of this company, by the id that the picker gives it. */
export async function findOpenBranch(
  shop: Shop,
  company: number,
  id: string,
): Promise<ChosenBranch | undefined> {
  return shop
    .db('branches')
    .where({ company, code: id, active: true })
    .first<ChosenBranch | undefined>(
      ...['code', 'name', 'place', 'street', 'city', 'zip', 'country'],
      'takes_cash as takesCash',
      'max_weight_grams as maxWeightGrams',
    );
}
