/** What a category field posts: ticked ids, a typed text, and ids ticked among the text's matches. */
import type { FormValues } from './forms';
import { unique } from './lists';
import { fold } from './text';

export interface CategoryOption {
  value: number;
  /** The names from the top level down to its own. */
  label: string;
}

/** What a field may choose from. Only a few of them ever reach the page. */
export interface CategoryChoices {
  options: CategoryOption[];
  /** The call that searches the same ones. */
  source: string;
}

export interface CategoryPick {
  ids: number[];
  /** The typed texts that name no category, or several. */
  unclear: { text: string; matches: CategoryOption[] }[];
}

export const TRAIL_MARK = ' › ';
export const MOST_SUGGESTED = 20;

export function typedNameOf(name: string): string {
  return `${name}_search`;
}

export function foundNameOf(name: string): string {
  return `${name}_found`;
}

function wordsOf(text: string): string {
  return fold(text)
    .replace(/[\s›>]+/g, ' ')
    .trim();
}

/** How well a category answers a search, the best first. */
const FITS = ['trail', 'name', 'start', 'inName', 'inTrail'] as const;
type Fit = (typeof FITS)[number];

function fitOf(label: string, sought: string): Fit | undefined {
  const trail = wordsOf(label);
  const holdsAll = (text: string): boolean =>
    sought.split(' ').every((word) => text.includes(word));
  if (!holdsAll(trail)) return undefined;
  if (trail === sought) return 'trail';
  const name = wordsOf(label.split(TRAIL_MARK).at(-1) ?? '');
  if (name === sought) return 'name';
  if (name.startsWith(sought)) return 'start';
  return holdsAll(name) ? 'inName' : 'inTrail';
}

function groupByFit(options: CategoryOption[], text: string): CategoryOption[][] {
  const sought = wordsOf(text);
  const fits = options.map(({ label }) => fitOf(label, sought));
  return FITS.map((fit) => options.filter((_option, index) => fits[index] === fit));
}

/** Those whose trail has every word, whatever its case and accents. */
export function searchCategories(options: CategoryOption[], text: string): CategoryOption[] {
  return groupByFit(options, text).flat();
}

/** A whole trail or a whole name outweighs the categories that merely contain it. */
function meantBy(options: CategoryOption[], text: string): CategoryOption[] {
  const groups = groupByFit(options, text);
  const exact = groups.slice(0, FITS.indexOf('start')).find((group) => group.length > 0);
  return exact?.length === 1 ? exact : groups.flat();
}

function idsIn(value: unknown): number[] {
  return [value]
    .flat()
    .map(Number)
    .filter((id) => id > 0);
}

/** A typed text adds to the ticked categories, or replaces the one of a field that takes one. */
export function readCategoryPick(
  options: CategoryOption[],
  values: FormValues,
  name: string,
  isMultiple: boolean,
): CategoryPick {
  const typed = values[typedNameOf(name)];
  const line = typeof typed === 'string' ? typed.slice(0, 500) : '';
  const texts = (isMultiple ? line.split(';', MOST_SUGGESTED) : [line]).filter(wordsOf);
  const found = idsIn(values[foundNameOf(name)]);
  const ids = [...idsIn(values[name]), ...found];
  const unclear: CategoryPick['unclear'] = [];
  for (const text of texts) {
    const matches = meantBy(options, text);
    if (matches.some(({ value }) => found.includes(value))) continue;
    if (matches.length === 1) ids.push(...matches.map(({ value }) => value));
    else unclear.push({ text: text.trim(), matches });
  }
  return { ids: isMultiple ? unique(ids) : ids.slice(-1), unclear };
}
