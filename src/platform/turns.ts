import { setImmediate as nextTurn } from 'node:timers/promises';

const LONGEST_TURN_MS = 10;

/** Since when the event loop has not come round, as far as callers have shown. */
let turnBegan: number | undefined;

function noteTurn(): void {
  if (turnBegan !== undefined) return;
  turnBegan = performance.now();
  void nextTurn().then(() => (turnBegan = undefined));
}

/** Lets requests in if work has gone on for long without a break. Cheap enough for every row. */
export async function takeTurns(): Promise<void> {
  if (turnBegan !== undefined && performance.now() - turnBegan > LONGEST_TURN_MS) await nextTurn();
  noteTurn();
}
