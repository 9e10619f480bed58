import type { Knex } from 'knex';
import { type Day, addDays, dayOf } from '../../common/dates';
import { COMPANY, PICKUP_COMPANIES } from '../../common/delivery';
import { chunk, unique } from '../../common/lists';
import type { Country } from '../../common/markets';
import type { Branch } from '../../common/pickup';
import { POINT_LISTS } from '../../providers/carriers';
import { type Shop, remember } from '../shop';

export interface StoredBranch extends Branch {
  company: number;
  isPrefixed: boolean;
}

export type ChosenBranch = StoredBranch;

const PREFIXES = new Map(POINT_LISTS.map((list) => [list.company, list.idPrefix]));

/** A parcel that is ordered now needs about this long to reach its point and be collected. */
const DAYS_TO_COLLECT = 4;

/** Gives the branch as it stands for an order of this day: closed from shortly before its holiday. */
export function asOfferedOn(today: Day): (branch: StoredBranch) => StoredBranch {
  const collected = addDays(today, DAYS_TO_COLLECT);
  return (branch) => {
    const { holidayFrom: from, holidayUntil: until } = branch;
    const isAway =
      Boolean(from ?? until) && (from ?? today) <= collected && (until ?? today) >= today;
    return isAway ? { ...branch, active: false } : branch;
  };
}

/** The carrier's own id, with a prefix if another carrier had that id first. It never changes. */
export function branchIdOf({ company, code, isPrefixed }: StoredBranch): string {
  return isPrefixed ? `${PREFIXES.get(company)}${code}` : code;
}

/** The outside service that has this company's branches. Post offices are always the shop's own. */
export function outsideServiceOf({ env }: Shop, company: number): string | undefined {
  return company === COMPANY.packeta || company === COMPANY.glsPoint
    ? env.packServiceUrl
    : undefined;
}

export function selectBranches(
  { db }: Shop,
  where: object,
): Knex.QueryBuilder<Knex.TableType<'branches'>, StoredBranch[]> {
  return db('branches')
    .where(where)
    .select(
      'company',
      'code',
      'name',
      'place',
      'street',
      'city',
      'zip',
      'country',
      'latitude',
      'longitude',
      'active',
      'hours',
      'photos',
      'is_prefixed as isPrefixed',
      'holiday_from as holidayFrom',
      'holiday_until as holidayUntil',
      'is_locker as isLocker',
      'takes_cash as takesCash',
      'takes_card as takesCard',
      'max_weight_grams as maxWeightGrams',
    );
}

export async function companiesWithBranches(shop: Shop, country: Country): Promise<number[]> {
  const own = await remember(shop, `branch companies ${country}`, ['branches'], () =>
    shop
      .db('branches')
      .where({ country, active: true, is_outside: false })
      .distinct()
      .pluck('company'),
  );
  return PICKUP_COMPANIES.filter(
    (company) => own.includes(company) || outsideServiceOf(shop, company),
  );
}

/** An open branch of this company, by its public id or by the carrier's own. */
export async function findOpenBranch(
  shop: Shop,
  company: number,
  id: string,
): Promise<ChosenBranch | undefined> {
  const isOutside = Boolean(outsideServiceOf(shop, company));
  const prefix = PREFIXES.get(company) ?? '';
  const code = !isOutside && id.startsWith(prefix) ? id.slice(prefix.length) : id;
  const branches = await selectBranches(shop, {
    code,
    company,
    is_outside: isOutside,
  });
  return branches.map(asOfferedOn(dayOf(shop.clock.now()))).find((branch) => branch.active);
}

/** A branch of the shop's own lists by its public id, open or not. */
export async function findBranch(shop: Shop, id: string): Promise<StoredBranch | undefined> {
  const code = id.slice(id.indexOf(':') + 1);
  const namesakes = await selectBranches(shop, { code, is_outside: false });
  return namesakes
    .map(asOfferedOn(dayOf(shop.clock.now())))
    .find((branch) => branchIdOf(branch) === id);
}

/** Those with these codes, of any carrier, that have closed or are about to go on holiday. */
export async function listClosedBranches(shop: Shop, codes: string[]): Promise<StoredBranch[]> {
  const branches: StoredBranch[] = [];
  for (const some of chunk(unique(codes), 500)) {
    branches.push(...(await selectBranches(shop, { is_outside: false }).whereIn('code', some)));
  }
  return branches
    .filter(({ company }) => !outsideServiceOf(shop, company))
    .map(asOfferedOn(dayOf(shop.clock.now())))
    .filter((branch) => !branch.active);
}
