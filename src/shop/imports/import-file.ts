import type { Source } from '../../formats/source';
import type { ImportKind, ImportOptions, ImportReport, RecognisedImport } from './types';
import { runImport } from './run';
import type { Shop } from '../shop';
import { branchImport } from './import-branches';
import { catalogImport } from './import-catalog';
import { categoryImport } from './import-categories';
import { oldOrderImport } from './import-old-orders';
import { statementImport } from './import-statement';
import { redirectImport } from './import-redirects';
import { customerImport } from './import-customers';
import { recogniseFile, refuseUnreadKinds } from './recognise-file';
import { voucherImport } from './import-vouchers';
import { reviewImport } from './import-reviews';
import { writingImport } from './import-writings';

/** Asked in this order. A catalogue accepts the most tables, so narrower kinds go before it. */
const KINDS: ImportKind[] = [
  branchImport,
  oldOrderImport,
  categoryImport,
  reviewImport,
  writingImport,
  refuseUnreadKinds,
  voucherImport,
  customerImport,
  redirectImport,
  statementImport,
  catalogImport,
];

export function recogniseImport(
  shop: Shop,
  source: Source,
  options: ImportOptions,
): RecognisedImport {
  return recogniseFile(KINDS, shop, source, options);
}

/** Recognises a file by its content, checks all of it, and loads it. */
export async function importFile(
  shop: Shop,
  source: Source,
  options: ImportOptions = {},
): Promise<ImportReport> {
  return runImport(shop, recogniseImport(shop, source, options), options);
}
