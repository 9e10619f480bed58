import { chunk } from '../../common/lists';
import { forUpdate, marksFor, selectRows } from '../../platform/database';
import type { Shop } from '../shop';
import { COUNT, cellKey } from './cells';
import type { Part, Row, Shape, Snapshot } from './types';

const MOST_IDS = 500;

type Snapshots = Map<number, Snapshot>;

function addRow(snapshot: Snapshot, table: string, key: string, row: Row, without: string[]): void {
  const start = cellKey(table, key);
  snapshot.set(start, true);
  for (const column in row) {
    if (row[column] !== null && !without.includes(column))
      snapshot.set(start + column, row[column]);
  }
}

function readRows(
  { db }: Shop,
  table: string,
  link: string,
  ids: number[],
  end = '',
): Promise<Row[]> {
  return selectRows(db, `select * from ${table} where ${link} in (${marksFor(ids)}) ${end}`, ids);
}

async function addPart(shop: Shop, snapshots: Snapshots, part: Part, ids: number[]): Promise<void> {
  const { table, link, key } = part;
  const rows = await readRows(shop, table, link, ids, key && `order by ${key.join()}`);
  const lists = new Set<Row[]>();
  for (const stored of rows) {
    const snapshot = snapshots.get(stored[link] as number);
    const row = part.own ? part.own(stored) : stored;
    if (!snapshot || !row) continue;
    if (key) {
      addRow(snapshot, table, JSON.stringify(key.map((name) => row[name])), row, [link, ...key]);
      continue;
    }
    const list = (snapshot.get(cellKey(table)) ?? []) as Row[];
    list.push(row);
    snapshot.set(cellKey(table), list);
    lists.add(list);
  }
  for (const list of lists) list.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
}

/** The record's own row, or with `only` just what an entry needs of it. A transaction locks it. */
async function readOwnRows(
  shop: Shop,
  shape: Shape,
  ids: number[],
  only?: string[],
): Promise<Row[]> {
  const needed = new Set(['id', shape.parent ?? 'id', shape.account ?? 'id']);
  const lock = forUpdate(shop.db) && 'for no key update';
  const sql = `select ${only ? [...needed].join() : '*'} from ${shape.table}
    where id in (${marksFor(ids)}) order by id ${lock}`;
  return selectRows(shop.db, sql, ids);
}

/** By id, for the records that exist. `only` names the parts, or the count, that suffice. */
export async function readSnapshots(
  shop: Shop,
  shape: Shape,
  allIds: number[],
  only?: string[],
): Promise<Snapshots> {
  const { table, parts = [], count, ignored = [] } = shape;
  const isWanted = (name: string): boolean => !only || only.includes(name);
  const snapshots: Snapshots = new Map();
  for (const ids of chunk(allIds, MOST_IDS)) {
    for (const row of await readOwnRows(shop, shape, ids, only)) {
      const snapshot: Snapshot = new Map();
      addRow(snapshot, table, '', row, ignored);
      snapshots.set(row.id as number, snapshot);
    }
    for (const part of parts) if (isWanted(part.table)) await addPart(shop, snapshots, part, ids);
    if (!count || !isWanted(count.name)) continue;
    for (const [id, value] of await count.read(shop, ids)) snapshots.get(id)?.set(COUNT, value);
  }
  return snapshots;
}
