import { unreadableFile } from '../../../formats/faults';
import type { Source } from '../../../formats/source';
import { type ImportKind, type ImportOptions, type ImportReport, runImport } from '../../imports';
import type { Shop } from '../../shop';
import { branchImport } from './branches';
import { catalogImport } from './catalog';
import { statementImport } from './statement';
import { redirectImport } from './redirects';
import { customerImport } from './customers';
import { voucherImport } from './vouchers';

/** Asked in this order. A catalogue accepts the most tables, so narrower kinds go before it. */
const KINDS: ImportKind[] = [
  branchImport,
  voucherImport,
  customerImport,
  redirectImport,
  statementImport,
  catalogImport,
];

/** Recognises a file by its content, checks all of it, and loads it. */
export async function importFile(
  shop: Shop,
  source: Source,
  options: ImportOptions = {},
): Promise<ImportReport> {
  for (const recognise of KINDS) {
    const file = recognise(shop, source, options);
    if (file) return runImport(file, options);
  }
  throw unreadableFile(`unknown.${source.shape}`);
}
