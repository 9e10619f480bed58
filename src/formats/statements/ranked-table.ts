import type { Source } from '../source';
import { type Table, bySynonyms, openTable } from '../tables';

/**
 * Banks and carriers put several columns of one meaning side by side, such as three dates. Each
 * field takes the first of its headers that the file has.
 */
export function openRankedTable<Field extends string>(
  source: Source,
  headers: Record<Field, string[]>,
): Table<Field> | undefined {
  const ranked = Object.entries<string[]>(headers);
  const everyHeader = ranked.flatMap(([, names]) => names).map((name) => [name, []]);
  const headerOf = bySynonyms(Object.fromEntries(everyHeader) as Record<string, string[]>);
  const survey = openTable(source, headerOf);
  if (!survey) return undefined;
  const fields = new Map<string | undefined, Field>();
  for (const [field, names] of ranked) {
    const best = names.map(headerOf).find((name) => name && survey.has(name));
    if (best) fields.set(best, field as Field);
  }
  return openTable(source, (header) => fields.get(headerOf(header)));
}
