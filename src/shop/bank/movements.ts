import { setImmediate as yieldTurn } from 'node:timers/promises';
import { chunk } from '../../common/lists';
import type { Movement, Statement, StatementFormat } from '../../formats/statements';
import type { LineState, NewLine } from './types';
import { addLine, lockLines } from './lines';
import { findKnownLine } from './known-lines';
import { type Shop, transact } from '../shop';
import { pairLine } from './pairing';

/** Paying an order issues its invoice, so a batch is small. */
const BATCH_SIZE = 4;

/** `known` was read before; `new` is all that a dry run finds out about the others. */
export type Outcome = LineState | 'known' | 'new';

interface Taken {
  id?: number;
  outcome: Outcome;
}

export function concernsShop({ amount, isReversal }: Movement): boolean {
  return amount > 0 || (amount < 0 && isReversal);
}

/** Reversals first, so that a credit which the same file takes back never pays an order. */
function rankOf({ amount, symbol }: NewLine): number {
  if (amount < 0) return 0;
  return symbol ? 1 : 2;
}

function linesOf(format: StatementFormat, statements: Statement[]): NewLine[] {
  const lines = statements.flatMap(({ account, movements }) =>
    movements.filter(concernsShop).map(({ payerAccount, isReversal, ...movement }) => ({
      ...movement,
      format,
      iban: account,
      payer_account: payerAccount,
      is_reversal: isReversal,
    })),
  );
  const byDay = (one: NewLine, other: NewLine): number =>
    Number(one.day > other.day) - Number(one.day < other.day);
  return lines.sort((one, other) => rankOf(one) - rankOf(other) || byDay(one, other));
}

async function takeBatch(
  shop: Shop,
  lines: NewLine[],
  earlier: ReadonlySet<number>,
  isDryRun: boolean,
): Promise<Taken[]> {
  const taken: Taken[] = [];
  const isTaken = (id: number): boolean => earlier.has(id) || taken.some((each) => each.id === id);
  for (const line of lines) {
    const known = await findKnownLine(shop, line, isTaken);
    if (known) taken.push({ id: known.id, outcome: 'known' });
    else if (isDryRun) taken.push({ outcome: 'new' });
    else {
      const added = await addLine(shop, line);
      taken.push({ id: added.id, outcome: await pairLine(shop, added) });
    }
  }
  return taken;
}

/** Stores and pairs the movements of one file, a batch for each step. */
export async function* takeMovements(
  shop: Shop,
  format: StatementFormat,
  statements: Statement[],
  isDryRun = false,
): AsyncGenerator<Outcome[]> {
  const earlier = new Set<number>();
  for (const lines of chunk(linesOf(format, statements), BATCH_SIZE)) {
    // Overlapping statements mostly repeat what is known, which needs no lock and no write.
    let taken = await takeBatch(shop, lines, earlier, true);
    if (!isDryRun && taken.some(({ outcome }) => outcome === 'new')) {
      taken = await transact(shop, async (shop) => {
        await lockLines(shop);
        return takeBatch(shop, lines, earlier, false);
      });
    }
    for (const { id } of taken) if (id) earlier.add(id);
    yield taken.map(({ outcome }) => outcome);
    await yieldTurn();
  }
}
