import { found } from '../../common/refusal';
import { unreadableFile } from '../../formats/faults';
import { openSitemap, unpacked } from '../../formats/sitemaps';
import type { Source } from '../../formats/source';
import {
  type ImportOptions,
  type ImportReport,
  feedAddressImport,
  importFile,
  requireImportRights,
  runImport,
} from '../imports';
import type { Shop } from '../shop';
import { KINDS } from './plan';

/** It changes nothing by itself. The check, which may make redirects, takes it after the imports. */
async function readSitemap(source: Source, { rights = [] }: ImportOptions): Promise<ImportReport> {
  requireImportRights(rights, 'redirects');
  const sitemap = found(openSitemap(await unpacked(source)));
  const addresses = new Set<string>();
  for await (const address of sitemap.addresses()) addresses.add(address);
  const key = `admin-moves.${sitemap.isIndex ? 'sitemapIndex' : 'sitemapAddresses'}`;
  return {
    ...{ kind: 'sitemap', format: '', outcome: 'imported' },
    ...{ products: 0, variants: 0, created: 0, updated: 0, unchanged: 0, invalidRows: 0 },
    errors: [],
    warnings: [{ key, values: { total: addresses.size } }],
  };
}

export async function importPart(
  shop: Shop,
  source: Source,
  kind: string,
  options: ImportOptions,
): Promise<ImportReport> {
  if (!KINDS.includes(kind)) throw unreadableFile('notOfMove');
  if (kind === 'sitemap') return readSitemap(source, options);
  if (kind !== 'feed') return importFile(shop, source, options);
  const feed = found(feedAddressImport(shop, source, options));
  return { ...(await runImport(shop, feed, options)), kind };
}
