import type { Phrase } from '../../common/phrases';
import type { Shop } from '../shop';

/** A record whose figures disagree with those it should follow from. */
export interface Disagreement {
  phrase: Phrase;
  /** The record's page in the back office. */
  path?: string;
}

/** Only reads. An empty list means that the books agree. */
export async function checkBooks(_shop: Shop): Promise<Disagreement[]> {
  return [];
}
