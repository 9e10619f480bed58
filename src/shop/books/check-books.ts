import { type BooksResult, loadAcceptances } from './results';
import type { Disagreement } from './findings';
import { checkBalances } from './balances';
import { checkCatalogCopies } from './catalog-copies';
import { checkNumbers } from './numbers';
import { checkOrders } from './orders';
import { checkReportDays } from './report-days';
import type { Shop } from '../shop';

/** The check stops here: more would only fill the memory. Accepted ones do not count. */
export const MOST_DISAGREEMENTS = 1000;

/** Only reads. */
export async function reviewBooks(shop: Shop): Promise<BooksResult> {
  const acceptances = await loadAcceptances(shop);
  const disagreements: Disagreement[] = [];
  const accepted: Disagreement[] = [];
  for (const check of [
    checkOrders,
    checkNumbers,
    checkBalances,
    checkCatalogCopies,
    checkReportDays,
  ]) {
    for await (const found of check(shop)) {
      (acceptances.has(found.key) ? accepted : disagreements).push(found);
      if (disagreements.length === MOST_DISAGREEMENTS) {
        return { disagreements, accepted, isComplete: false };
      }
    }
  }
  return { disagreements, accepted, isComplete: true };
}

/** An empty list means that the books agree, apart from what an admin has accepted. */
export async function checkBooks(shop: Shop): Promise<Disagreement[]> {
  return (await reviewBooks(shop)).disagreements;
}
