import { setImmediate as letOthersRun } from 'node:timers/promises';
import { chunk, indexBy } from '../../common/lists';
import { type FileRecord, type Findings, unreadableFile } from '../../formats/faults';
import { type RedirectField, type Table, openRedirectTable } from '../../formats/tables';
import { BATCH_SIZE } from './spool';
import type { ImportCounts, ImportKind } from './types';
import {
  type Redirect,
  faultPhrase,
  findRedirects,
  formsLoop,
  readRedirect,
  storeRedirects,
} from '../redirects';
import { type Shop, transact } from '../shop';

const MOST_REDIRECTS = 100_000;
const ROWS_IN_ONE_GO = 20;

interface CheckedRows {
  redirects: Map<string, Redirect>;
  /** The row of each key. */
  rows: Map<string, number>;
  /** Rows that need no redirect of their own: a repeated one, or a page that has not moved. */
  needless: number;
}

function hasSameTarget(a: Redirect, b: Redirect): boolean {
  return a.path === b.path && a.product_id === b.product_id && a.language === b.language;
}

async function checkRow(
  shop: Shop,
  record: FileRecord<RedirectField>,
  checked: CheckedRows,
): Promise<void> {
  const [from, to] = [record.require('source', String), record.require('target', String)];
  if (!from || !to) return;
  // Shoptet's addresses end in a slash, and need not begin with one.
  const redirect = await readRedirect(shop, from, to.replace(/^[\w-][\w/-]*\/$/, '/$&'));
  if ('field' in redirect) {
    if (redirect.name === 'sameAddress') checked.needless += 1;
    else record.refuse(redirect.field, faultPhrase(redirect));
    return;
  }
  const earlier = checked.redirects.get(redirect.key);
  if (!earlier) {
    checked.redirects.set(redirect.key, redirect);
    checked.rows.set(redirect.key, record.row);
  } else if (hasSameTarget(earlier, redirect)) {
    checked.needless += 1;
  } else {
    const values = { row: checked.rows.get(redirect.key) ?? 0 };
    record.refuse('source', { key: 'admin-redirects.fault.repeated', values });
  }
}

async function checkTable(
  shop: Shop,
  table: Table<RedirectField>,
  findings: Findings,
): Promise<CheckedRows> {
  const checked: CheckedRows = { redirects: new Map(), rows: new Map(), needless: 0 };
  for await (const record of table.records(findings)) {
    await checkRow(shop, record, checked);
    record.passes(findings);
    if (checked.rows.size > MOST_REDIRECTS) {
      throw unreadableFile('manyRows', { most: MOST_REDIRECTS });
    }
    if (record.row % ROWS_IN_ONE_GO === 0) await letOthersRun();
  }

  const column = table.columns.get('target') ?? '';
  // From the end, so that the row that closes a loop is the one refused.
  for (const redirect of [...checked.redirects.values()].reverse()) {
    const row = checked.rows.get(redirect.key) ?? 0;
    if (row % ROWS_IN_ONE_GO === 0) await letOthersRun();
    if (!(await formsLoop(shop, redirect, checked.redirects))) continue;
    checked.redirects.delete(redirect.key);
    findings.refuse({ row, column, cause: faultPhrase({ field: 'target', name: 'loop' }) });
  }
  return checked;
}

async function writeBatch(
  shop: Shop,
  redirects: Redirect[],
  isDryRun = false,
): Promise<Partial<ImportCounts>> {
  const keys = redirects.map((redirect) => redirect.key);
  const stored = indexBy(await findRedirects(shop, keys), (redirect) => redirect.key);
  const changed = redirects.filter((redirect) => {
    const earlier = stored.get(redirect.key);
    return !earlier || !hasSameTarget(earlier, redirect);
  });
  if (!isDryRun) await transact(shop, (shop) => storeRedirects(shop, changed, 'replace'));
  const created = redirects.length - stored.size;
  const unchanged = redirects.length - changed.length;
  return { created, updated: changed.length - created, unchanged };
}

/** A table of old and new addresses. An old address that the shop knows gets the new target. */
export const redirectImport: ImportKind = (shop, source, options) => {
  const table = openRedirectTable(source);
  if (!table) return undefined;
  return {
    kind: 'redirects',
    format: 'csv',
    async check(findings) {
      const { redirects, needless } = await checkTable(shop, table, findings);
      return {
        total: redirects.size + needless,
        async *apply() {
          yield { unchanged: needless };
          for (const batch of chunk([...redirects.values()], BATCH_SIZE)) {
            yield await writeBatch(shop, batch, options.dryRun);
            await letOthersRun();
          }
        },
      };
    },
  };
};
