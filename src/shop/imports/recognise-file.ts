import { Refusal } from '../../common/refusal';
import type { Source } from '../../formats/source';
import { nameUnknownFile, nameUnreadFile } from '../../formats/unread-files';
import { isXmlList } from '../../formats/xml/records';
import type { Shop } from '../shop';
import type { ImportKind, ImportOptions, RecognisedImport } from './types';

/** Stands before the kinds that would take an export of orders for customers, or for a catalogue. */
export const refuseUnreadKinds: ImportKind = (_shop, source) => {
  const refusal = isXmlList(source, 'CUSTOMERS') ? undefined : nameUnreadFile(source);
  if (refusal) throw refusal;
  return undefined;
};

/** A workbook is of the kind of its first sheet that the shop can read. */
function kindOfWorkbook(
  kinds: ImportKind[],
  shop: Shop,
  source: Source,
  options: ImportOptions,
): ImportKind | undefined {
  for (const sheet of source.sheets ?? []) {
    const alone = { ...source, sheets: [sheet] };
    try {
      const kind = kinds.find((recognise) => recognise(shop, alone, options));
      if (kind) return kind;
    } catch (error) {
      // A cover or a legend can look like a faulty table.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}

export function recogniseFile(
  kinds: ImportKind[],
  shop: Shop,
  source: Source,
  options: ImportOptions,
): RecognisedImport {
  const hasSheets = (source.sheets?.length ?? 0) > 1;
  const kind = hasSheets ? kindOfWorkbook(kinds, shop, source, options) : undefined;
  for (const recognise of kind ? [kind] : kinds) {
    const file = recognise(shop, source, options);
    if (file) return file;
  }
  throw nameUnknownFile(source);
}
