import type { Reply } from '../core/reply';
import type { Visit } from '../core/visit';

/** Asked when a page is not found. */
export async function redirectMissingPage(_visit: Visit): Promise<Reply | undefined> {
  return undefined;
}
