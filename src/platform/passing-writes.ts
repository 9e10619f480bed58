import { outageOf } from './outages';
import { type Platform, transact } from './platform';

const LONGEST_WAIT_MS = 200;

/** For what a page view notes in passing. During an outage the note is lost, and the page is not. */
export async function writeInPassing<Context extends Platform>(
  outer: Context,
  work: (inner: Context) => Promise<void>,
): Promise<void> {
  try {
    await transact(outer, work, LONGEST_WAIT_MS);
  } catch (error) {
    if (!outageOf(error) || outer.changedTopics) throw error;
    outer.log.warn({ err: error }, 'a passing note was not written');
  }
}
