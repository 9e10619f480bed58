import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Phrase, PhraseValues } from '../../common/phrases';
import { type FeedField, neededFields } from '../../common/supplier-feeds';
import { unreadableFile } from '../../formats/faults';
import type { Source } from '../../formats/source';
import { type FeedRow, readFeedRows } from '../../formats/supplier-feeds';
import { type CollectedFindings, Spool, collectFindings } from '../imports';
import { changesOnlyCounts } from '../journal';
import { type Shop, transact } from '../shop';
import { noteGoods } from './goods';
import { type Imported, importItems } from './import-items';
import { type Matching, matchRows } from './match-rows';
import { addRun, closeHeldRun, findHeldRun, keepRows, readKeptRows } from './runs';
import type { FeedCounts, MappedFeed, RunReport } from './types';
import { isStillWanted } from './wishes';

const ROWS_AT_ONCE = 500;
const MOST_ITEMS = 250_000;
const SHOWN_FAULTS = 10;

/** True of every feed, which takes only what it is told to. */
const NO_NEWS = /\.(ignoredColumns|otherSheets|negativeStock|unseenProducts)$/;

function reason(name: string, values?: PhraseValues): Phrase {
  return { key: `admin-supplier-feeds.reason.${name}`, values };
}

function doubtsAboutSize(feed: MappedFeed, { rows, matched }: FeedCounts): Phrase[] {
  const { last_rows: lastRows, last_matched: lastMatched, rules } = feed;
  const hasShrunk = (now: number, last: number): boolean =>
    (last - now) * 100 > last * rules.mostShrink;
  if (rows === 0) return [reason('empty')];
  if (lastRows === null || lastMatched === null) return [reason('first')];
  if (hasShrunk(rows, lastRows)) return [reason('short', { now: rows, last: lastRows })];
  if (!hasShrunk(matched, lastMatched)) return [];
  return [reason('fewMatched', { now: matched, last: lastMatched })];
}

function reportOf(
  { counts }: Matching,
  findings: CollectedFindings,
  { report, changes }: Imported,
  reasons: Phrase[],
): RunReport {
  const errors = [...findings.errors, ...(report?.errors ?? [])].sort((a, b) => a.row - b.row);
  const warnings = [...findings.warnings.values(), ...(report?.warnings ?? [])];
  return {
    ...counts,
    created: report?.created ?? 0,
    updated: report?.updated ?? 0,
    invalidRows: findings.invalidRows.size + (report?.invalidRows ?? 0),
    errors: errors.slice(0, SHOWN_FAULTS),
    warnings: warnings.filter(({ key }) => !NO_NEWS.test(key)),
    reasons,
    changes,
  };
}

/** Writes the items, and notes it in the run that has waited, or in a new one. */
async function apply(
  shop: Shop,
  feed: MappedFeed,
  matching: Matching,
  findings: CollectedFindings,
  held?: { id: number; report: RunReport },
): Promise<void> {
  if (!(await isStillWanted(shop, feed))) return;
  const imported = await importItems(shop, feed, matching, { dryRun: false });
  await noteGoods(shop, feed.id, matching.states);
  const report = reportOf(matching, findings, imported, held?.report.reasons ?? []);
  const changeId = imported.report?.changeId;
  const outcome = {
    state: 'applied' as const,
    report: JSON.stringify(report),
    change_id: changeId ?? null,
    is_stock_only: changeId !== undefined && (await changesOnlyCounts(shop, changeId)),
  };
  await transact(shop, async (shop) => {
    const { db } = shop;
    const stored = await db('supplier_feeds').where({ id: feed.id }).forUpdate().first('round');
    if (!stored) return;
    const id = held?.id ?? (await addRun(shop, feed.id, 'applied', report));
    await db('supplier_feed_runs').where({ id }).update(outcome);
    await closeHeldRun(shop, feed.id, 'replaced');
    const { rows: last_rows, matched: last_matched } = matching.counts;
    await db('supplier_feeds')
      .where({ id: feed.id, round: feed.round })
      .update({ last_rows, last_matched });
  });
}

async function hold(
  shop: Shop,
  feed: MappedFeed,
  report: RunReport,
  rows: Spool<FeedRow>,
): Promise<void> {
  if (!(await isStillWanted(shop, feed))) return;
  // Nobody may apply it before all its rows are kept.
  const id = await addRun(shop, feed.id, 'replaced', report);
  await keepRows(shop, id, rows.batches());
  await transact(shop, async (shop) => {
    if (!(await isStillWanted(shop, feed))) return;
    await closeHeldRun(shop, feed.id, 'replaced');
    await shop.db('supplier_feed_runs').where({ id }).update({ state: 'held' });
  });
}

async function spoolRows(
  { item, rules }: MappedFeed,
  source: Source | undefined,
  findings: CollectedFindings,
): Promise<Spool<FeedRow>> {
  const rows = new Spool<FeedRow>(ROWS_AT_ONCE);
  if (!source) return rows;
  const needed = neededFields(rules);
  const isUsed = ([field]: [string, string]): boolean =>
    rules.newGoods !== 'skip' || needed.includes(field as FeedField);
  const map = Object.fromEntries(Object.entries(rules.map).filter(isUsed));
  let count = 0;
  for await (const row of readFeedRows(source, { item, map, needed }, findings)) {
    rows.add(row);
    count += 1;
    if (count > MOST_ITEMS) throw unreadableFile('manyRows', { most: MOST_ITEMS });
    if (count % ROWS_AT_ONCE === 0) await letOthersRun();
  }
  return rows;
}

/** Applies the file, unless something in it calls for the owner. An empty file has no source. */
export async function runFeed(shop: Shop, feed: MappedFeed, source?: Source): Promise<void> {
  const { rules } = feed;
  const findings = collectFindings({});
  const rows = await spoolRows(feed, source, findings);
  const matching = await matchRows(shop, feed, rows.batches(), findings);
  const reasons = doubtsAboutSize(feed, matching.counts);
  if (reasons.length > 0 || rules.take.includes('price')) {
    const preview = await importItems(shop, feed, matching, { dryRun: true });
    if (preview.farMoves > 0)
      reasons.push(reason('prices', { total: preview.farMoves, most: rules.mostPriceMove }));
    if (reasons.length > 0)
      return hold(shop, feed, reportOf(matching, findings, preview, reasons), rows);
  }
  await apply(shop, feed, matching, findings);
}

export async function applyHeldRun(shop: Shop, feed: MappedFeed): Promise<void> {
  const held = await findHeldRun(shop, feed.id);
  if (!held) return;
  const findings = collectFindings({});
  const matching = await matchRows(shop, feed, readKeptRows(shop, held.id), findings);
  await apply(shop, feed, matching, findings, held);
}
