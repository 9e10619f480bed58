/** One picture at a time, which bounds the memory and leaves a core to the pages. */
import { SECOND } from '../../common/dates';
import { Refusal } from '../../common/refusal';

/** A page waits for a `shown` picture. An `incoming` one is an upload or an import's. */
type Kind = 'shown' | 'incoming';

/** Shown pictures go first, but a crawler that asks for thousands must not stop the uploads. */
const LONGEST_PRECEDENCE = 3 * SECOND;
/** Each holds a file on the disk. */
const MOST_INCOMING = 100;

const waiting: Record<Kind, (() => void)[]> = { shown: [], incoming: [] };
let isTaken = false;
let precedenceSince = 0;

function passTurn(after: Kind): void {
  const now = performance.now();
  if (after === 'incoming' || waiting.incoming.length === 0) precedenceSince = now;
  const shown = now - precedenceSince < LONGEST_PRECEDENCE ? waiting.shown.shift() : undefined;
  const start = shown ?? waiting.incoming.shift();
  isTaken = Boolean(start);
  start?.();
}

/** The work should load its picture itself, so that those who wait hold no bytes. */
export async function inTurn<Result>(kind: Kind, work: () => Promise<Result>): Promise<Result> {
  if (kind === 'incoming' && waiting.incoming.length >= MOST_INCOMING)
    throw new Refusal(503, 'busy', 'errors.busy');
  if (isTaken) await new Promise<void>((start) => waiting[kind].push(start));
  else precedenceSince = performance.now();
  isTaken = true;
  try {
    return await work();
  } finally {
    passTurn(kind);
  }
}
