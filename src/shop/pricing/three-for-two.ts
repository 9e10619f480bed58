import { groupBy } from '../../common/lists';
import { type Minor, spread, sum } from '../../common/money';
import { amountOf, totalQuantity } from '../../common/quantities';

const PIECES = 3;

export interface DealLine {
  unitPrice: Minor;
  quantity: number;
  /** Lines of one three for two count together. */
  dealId?: number | null;
}

function linesByDeal<Line extends DealLine>(lines: readonly Line[]): Line[][] {
  const inDeals = lines.filter((line) => line.dealId);
  return [...groupBy(inDeals, (line) => line.dealId).values()];
}

/** The pieces stand in a row from the dearest, and every third one is free. */
function savingOf(lines: DealLine[]): Minor {
  const dearestFirst = lines.toSorted((one, other) => other.unitPrice - one.unitPrice);
  const freeAmongFirst = (count: number): number =>
    Math.floor(totalQuantity(dearestFirst.slice(0, count)) / PIECES);
  return sum(
    dearestFirst.map(({ unitPrice }, index) =>
      amountOf(unitPrice, freeAmongFirst(index + 1) - freeAmongFirst(index)),
    ),
  );
}

/** Each line's share of its deal's saving, so that no piece comes back for more than it cost. */
export function shareDealSavings(lines: readonly DealLine[]): Minor[] {
  const shares = new Map<DealLine, Minor | undefined>();
  for (const ofDeal of linesByDeal(lines)) {
    const amounts = ofDeal.map((line) => amountOf(line.unitPrice, line.quantity));
    const spreadSaving = spread(savingOf(ofDeal), amounts);
    ofDeal.forEach((line, index) => shares.set(line, spreadSaving[index]));
  }
  return lines.map((line) => shares.get(line) ?? 0);
}

/** For each deal whose last three is not full: its last line, and the pieces that would fill it. */
export function listOpenThrees<Line extends DealLine>(
  lines: readonly Line[],
): { line: Line; missing: number }[] {
  return linesByDeal(lines).flatMap((ofDeal) => {
    const begun = totalQuantity(ofDeal) % PIECES;
    return begun === 0 ? [] : ofDeal.slice(-1).map((line) => ({ line, missing: PIECES - begun }));
  });
}
