import type { Source } from '../source';
import { xmlOutline } from '../xml';
import { openWritingTable } from './table';
import type { WritingFile } from './types';
import { readWordpress } from './wordpress';

export { linksIn, picturesIn, withLinks, withPictures } from './text';
export type { Writing, WritingFile, WritingKind } from './types';

/** Articles and pages, from WordPress's export or a table. */
export function openWritings(source: Source): WritingFile | undefined {
  if (!xmlOutline(source).includes('wxr_version')) return openWritingTable(source);
  return { format: 'wordpress', writings: (findings) => readWordpress(source, findings) };
}
