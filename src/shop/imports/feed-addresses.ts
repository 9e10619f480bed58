import { setImmediate as letOthersRun } from 'node:timers/promises';
import { indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { type CatalogFile, type CatalogItem, openCatalog } from '../../formats/catalog';
import { type Findings, rowCause } from '../../formats/faults';
import type { ProductRow } from '../catalog';
import type { ImportCounts, ImportKind } from './types';
import { Spool } from './spool';
import { type FeedAddress, planProductRedirects } from '../redirects';
import type { Shop } from '../shop';
import { saveProducts } from '../products';

const FEED_FORMATS = ['heureka', 'google'];
const PAGE_SIZE = 1000;

type KnownProduct = Pick<ProductRow, 'id' | 'parent_id' | 'code' | 'ean' | 'feed_item_id'>;

/** Product ids by what a feed may call them. Null where two products share the name. */
type ProductNames = Map<string, number | null>;

interface Match {
  id: number;
  url: string;
  feedItemId: string;
  isCzech: boolean;
}

/** Heureka's ids have only letters, digits, `-` and `_`, so shops replace the rest of a code. */
function namesOf({ code, ean, feed_item_id }: KnownProduct): string[] {
  const plainCode = code.replace(/[^\w-]/g, '_');
  return [
    `code ${code}`,
    ...(plainCode === code ? [] : [`plain ${plainCode}`]),
    ...(feed_item_id ? [`feed ${feed_item_id}`] : []),
    ...(ean ? [`ean ${ean}`] : []),
  ];
}

export async function readProductNames({ db }: Shop): Promise<ProductNames> {
  const names: ProductNames = new Map();
  let last: number | undefined = 0;
  while (last !== undefined) {
    const products: KnownProduct[] = await db('products')
      .where('id', '>', last)
      .orderBy('id')
      .limit(PAGE_SIZE)
      .select('id', 'code', 'ean', 'feed_item_id', 'parent_id');
    for (const product of products) {
      for (const name of namesOf(product)) names.set(name, names.has(name) ? null : product.id);
    }
    last = products.at(-1)?.id;
    await letOthersRun();
  }
  return names;
}

export function findProduct(
  names: ProductNames,
  item: Pick<CatalogItem, 'code'> & { productNumber?: string | null; ean?: string | null },
): number | undefined {
  const { code, productNumber, ean } = item;
  const wooId = code.replace(/^(gla|woocommerce_gpf)_/, '');
  const candidates = [
    ...[`feed ${code}`, `code ${code}`, `plain ${code}`],
    ...[`code woo-${wooId}`, `code shoptet-${code}`],
    ...(productNumber ? [`code ${productNumber}`] : []),
    ...(ean ? [`ean ${ean}`] : []),
  ];
  return candidates.map((name) => names.get(name)).find(Boolean) ?? undefined;
}

function isCzech({ currency, url = '' }: CatalogItem): boolean {
  return currency ? currency === 'CZK' : Boolean(URL.parse(url)?.hostname.endsWith('.cz'));
}

async function matchItems(
  shop: Shop,
  file: CatalogFile,
  findings: Findings,
): Promise<{ total: number; matches: Spool<Match> }> {
  const names = await readProductNames(shop);
  const matches = new Spool<Match>();
  const column = file.columnOf('code');
  let total = 0;
  for await (const item of file.items({ ...findings, warn: () => undefined })) {
    const { row, code, url } = item;
    const id = findProduct(names, item);
    if (!url) {
      findings.refuse({ row, column: 'URL', cause: rowCause('required') });
    } else if (id) {
      matches.add({ id, url, feedItemId: code, isCzech: isCzech(item) });
      total += 1;
    } else {
      const cause = { key: 'admin-redirects.fault.unmatched', values: { value: code } };
      findings.refuse({ row, column, cause });
    }
  }
  return { total, matches };
}

async function writeBatch(
  shop: Shop,
  batch: Match[],
  isDryRun = false,
): Promise<Partial<ImportCounts>> {
  const ids = batch.map((match) => match.id);
  const rows = await shop.db('products').whereIn('id', ids).select();
  const products = indexBy(rows, (product) => product.id);
  const addresses = batch.map(({ id, url, isCzech }): FeedAddress => ({
    id,
    url,
    language: isCzech ? 'cs' : DEFAULT_LANGUAGE,
    parentId: products.get(id)?.parent_id,
  }));
  const planned = await planProductRedirects(shop, addresses);
  const drafts = batch.flatMap(({ id, feedItemId }, index) => {
    const redirects = planned[index] ?? [];
    const lacksId = products.get(id)?.feed_item_id === null;
    if (!products.has(id) || (redirects.length === 0 && !lacksId)) return [];
    return [{ id, redirects, fields: lacksId ? { feed_item_id: feedItemId } : undefined }];
  });
  if (!isDryRun && drafts.length > 0) await saveProducts(shop, drafts);
  const created = drafts.filter((draft) => draft.redirects.length > 0).length;
  return { created, updated: drafts.length - created, unchanged: batch.length - drafts.length };
}

/** Takes only the addresses and item ids from an old feed, for products that the shop has. */
export const feedAddressImport: ImportKind = (shop, source, options) => {
  const file = source.shape === 'xml' && openCatalog(source, { withoutPrices: true });
  if (!file || !FEED_FORMATS.includes(file.format)) return undefined;
  return {
    kind: 'redirects',
    format: file.format,
    async check(findings) {
      const { total, matches } = await matchItems(shop, file, findings);
      return {
        total,
        async *apply() {
          for (const batch of matches.batches()) {
            yield await writeBatch(shop, batch, options.dryRun);
            await letOthersRun();
          }
        },
      };
    },
  };
};
