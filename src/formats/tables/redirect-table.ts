import type { Source } from '../source';
import { sheetsOf } from './csv';
import { type Table, bySynonyms, openTable } from './table';

export type RedirectField = 'source' | 'target';

const fieldOf = bySynonyms<RedirectField>({
  source: [
    ...['from', 'from URL', 'old', 'old URL', 'old address', 'source URL', 'redirect from'],
    'origin',
    ...[
      'stará adresa',
      'stará URL',
      'pôvodná adresa',
      'původní adresa',
      'zdroj',
      'odkiaľ',
      'odkud',
    ],
  ],
  target: [
    ...['to', 'to URL', 'new', 'new URL', 'new address', 'target URL', 'redirect to'],
    ...['nová adresa', 'nová URL', 'cieľ', 'cíl', 'kam', 'destination'],
  ],
});

const ADDRESS = /^(\/|https?:\/\/|www\.|[\w/-]+\/$)/i;

/** "From" and "to" also head dates and names, so the table must hold an address. */
export function openRedirectTable(source: Source): Table<RedirectField> | undefined {
  const table = openTable(source, fieldOf);
  if (!table) return undefined;
  const cells = sheetsOf(source).flatMap((sheet) => sheet.head.flat());
  return cells.some((cell) => ADDRESS.test(cell)) ? table : undefined;
}
