import { type Platform, transact } from './platform';

/** Runs the work in a transaction, and takes back its writes alone if its result is not wanted. */
export function undoUnless<Context extends Platform, Result>(
  outer: Context,
  work: (inner: Context) => Promise<Result>,
  isWanted: (result: Result) => boolean,
): Promise<Result> {
  return transact(outer, async (inner) => {
    const stepCount = inner.laterSteps?.length ?? 0;
    await inner.db.raw('savepoint trial');
    const result = await work(inner);
    if (isWanted(result)) return result;
    await inner.db.raw('rollback to savepoint trial');
    inner.laterSteps?.splice(stepCount);
    return result;
  });
}
