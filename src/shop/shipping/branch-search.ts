import { dayOf } from '../../common/dates';
import type { Country } from '../../common/markets';
import { fold } from '../../common/text';
import { type Shop, remember } from '../shop';
import { type StoredBranch, asOfferedOn, selectBranches } from './branches';

export type Box = [west: number, south: number, east: number, north: number];

export interface BranchQuery {
  active?: boolean;
  company?: number;
  country?: Country;
  search?: string;
  box?: Box;
  weightGrams?: number;
  limit: number;
}

interface Entry {
  branch: StoredBranch;
  /** Folded, and each word with a space before it. */
  words: string;
  name: string;
  city: string;
}

/** A degree of longitude against one of latitude, at 49° north. */
const EAST_WEST_SCALE = 0.66;

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\d]+/gu) ?? [];
}

function entryOf(branch: StoredBranch): Entry {
  const name = wordsOf(branch.name).join(' ');
  const city = wordsOf(branch.city).join(' ');
  const rest = wordsOf(`${branch.place} ${branch.street} ${branch.zip}`).join(' ');
  return { branch, name, city, words: ` ${name} ${city} ${rest}` };
}

function loadEntries(shop: Shop): Promise<Entry[]> {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const load = async (): Promise<Entry[]> =>
    (await selectBranches(shop, { is_outside: false }))
      .map(entryOf)
      .sort((a, b) => compare(a.city, b.city) || compare(a.name, b.name));
  return remember(shop, 'branches', ['branches'], load, (entries) => entries.length);
}

function isInside({ latitude, longitude }: StoredBranch, [west, south, east, north]: Box): boolean {
  if (latitude === null || longitude === null) return false;
  return longitude >= west && longitude <= east && latitude >= south && latitude <= north;
}

function fits(branch: StoredBranch, query: BranchQuery): boolean {
  return (
    branch.company === (query.company ?? branch.company) &&
    branch.country === (query.country ?? branch.country) &&
    branch.active === (query.active ?? branch.active) &&
    (query.weightGrams ?? 0) <= (branch.maxWeightGrams ?? Infinity) &&
    (!query.box || isInside(branch, query.box))
  );
}

function distanceFromMiddle(
  { latitude, longitude }: StoredBranch,
  [west, south, east, north]: Box,
): number {
  const across = ((longitude ?? 0) - (west + east) / 2) * EAST_WEST_SCALE;
  return Math.hypot(across, (latitude ?? 0) - (south + north) / 2);
}

/** The town itself comes before a street or a shop that is named after it. */
function rankOf({ city, name }: Entry, phrase: string): number {
  if (city === phrase) return 0;
  return city.startsWith(phrase) || name.startsWith(phrase) ? 1 : 2;
}

/** Every searched word must begin a word of the branch. In a box, the middle comes first. */
export async function searchBranches(shop: Shop, query: BranchQuery): Promise<StoredBranch[]> {
  const search = (query.search ?? '').replace(
    /\b(?:(?:sk|cz)[- ]?)?(\d{3})\s(\d{1,2})\b/gi,
    '$1$2',
  );
  const words = wordsOf(search);
  if (search && words.length === 0) return [];
  const starts = words.map((word) => ` ${word}`);
  const phrase = words.join(' ');
  const { box } = query;
  const asOffered = asOfferedOn(dayOf(shop.clock.now()));
  return (await loadEntries(shop))
    .filter(
      (entry) =>
        fits(asOffered(entry.branch), query) &&
        starts.every((start) => entry.words.includes(start)),
    )
    .map((entry) => ({
      entry,
      rank: box ? distanceFromMiddle(entry.branch, box) : rankOf(entry, phrase),
    }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, query.limit)
    .map(({ entry }) => asOffered(entry.branch));
}
