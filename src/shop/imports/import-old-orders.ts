import type { OldOrderRecord } from '../../common/old-orders';
import { NameList } from '../../formats/catalog';
import { type Findings, rowCause, unreadableFile } from '../../formats/faults';
import { type OldOrdersFile, type OrderPiece, openOldOrders } from '../../formats/old-orders';
import { planOldOrders, storeOldOrders } from '../old-orders';
import { BATCH_SIZE, Spool } from './spool';
import type { ImportKind, ImportOptions } from './types';

const MOST_ORDERS = 500_000;

interface CheckedOrders {
  spool: Spool<OrderPiece>;
  /** How many pieces each order has, by its code. Refused orders are not here. */
  pieces: Map<string, number>;
}

/** Half an order would misstate it, and its other rows belong in the download of refused ones. */
function refuseWholeOrders(
  { spool, pieces }: CheckedOrders,
  faulty: Set<string>,
  column: string,
  findings: Findings,
): void {
  for (const code of faulty) pieces.delete(code);
  for (const batch of spool.batches()) {
    const rows = batch.flatMap(({ order, rows }) => (faulty.has(order.code) ? rows : []));
    for (const row of rows) findings.refuse({ row, column, cause: rowCause('orderRefused') });
  }
}

async function checkOrders(
  file: OldOrdersFile,
  { batchSize = BATCH_SIZE, onProgress }: ImportOptions,
  findings: Findings,
): Promise<CheckedOrders> {
  const checked: CheckedOrders = { spool: new Spool(batchSize), pieces: new Map() };
  const [faulty, cancelled] = [new Set<string>(), new NameList()];
  let withoutEmail = 0;
  for await (const piece of file.pieces(findings)) {
    const { code, email, currency, status, is_cancelled, total, lines } = piece.order;
    const earlier = checked.pieces.get(code) ?? 0;
    checked.pieces.set(structuredClone(code), earlier + 1);
    checked.spool.add(piece);
    if (checked.pieces.size > MOST_ORDERS) throw unreadableFile('manyRows', { most: MOST_ORDERS });
    if (piece.isFaulty) faulty.add(code);
    if (is_cancelled) cancelled.add(status);
    if (!email && !earlier && !piece.isFaulty) withoutEmail += 1;
    if (!currency && (total !== null || lines.some((line) => line.total !== null)))
      findings.warn('assumedCurrency');
    onProgress?.({ step: 'checking', done: checked.pieces.size });
  }
  if (faulty.size > 0) refuseWholeOrders(checked, faulty, file.codeColumn, findings);
  if (withoutEmail > 0) findings.warn('ordersWithoutEmail', { total: withoutEmail });
  cancelled.report(findings, 'cancelledStatuses');
  return checked;
}

/** The same lines once more come from two exports that overlap, and were joined into one file. */
function join(earlier: OldOrderRecord | undefined, piece: OldOrderRecord): OldOrderRecord {
  if (!earlier || JSON.stringify(earlier.lines) === JSON.stringify(piece.lines)) return piece;
  return { ...earlier, lines: [...earlier.lines, ...piece.lines] };
}

/** An order is held back until its last piece has come. */
function* wholeOrders({ spool, pieces }: CheckedOrders): Generator<OldOrderRecord[]> {
  const begun = new Map<string, OldOrderRecord>();
  for (const batch of spool.batches()) {
    const orders: OldOrderRecord[] = [];
    for (const { order } of batch) {
      const left = pieces.get(order.code);
      if (!left) continue;
      const joined = join(begun.get(order.code), order);
      pieces.set(order.code, left - 1);
      begun.delete(order.code);
      if (left > 1) begun.set(order.code, joined);
      else orders.push(joined);
    }
    if (orders.length > 0) yield orders;
  }
}

export const oldOrderImport: ImportKind = (shop, source, options) => {
  const file = openOldOrders(source, options);
  if (!file) return undefined;
  return {
    kind: 'oldOrders',
    format: file.format,
    async check(findings) {
      const checked = await checkOrders(file, options, findings);
      return {
        total: checked.pieces.size,
        async *apply() {
          const take = options.dryRun ? planOldOrders : storeOldOrders;
          for (const orders of wholeOrders(checked)) {
            const { fresh, changed } = await take(shop, orders);
            const unchanged = orders.length - fresh.length - changed.length;
            yield { created: fresh.length, updated: changed.length, unchanged };
          }
        },
      };
    },
  };
};
