import type { Instant } from '../../common/dates';
import type { Shop } from '../shop';
import type { Disagreement } from './findings';

export interface BooksCheck {
  checked_at: Instant;
  disagreements: Disagreement[];
}

/** Only the latest result is kept. */
export async function saveBooksCheck({ db, clock }: Shop, found: Disagreement[]): Promise<void> {
  await db('books_check')
    .insert({ id: 1, checked_at: clock.now(), disagreements: JSON.stringify(found) })
    .onConflict('id')
    .merge();
}

export function findBooksCheck({ db }: Shop): Promise<BooksCheck | undefined> {
  return db('books_check').first<BooksCheck | undefined>('checked_at', 'disagreements');
}
