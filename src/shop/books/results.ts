import type { Instant } from '../../common/dates';
import { indexBy } from '../../common/lists';
import { conflict } from '../../common/refusal';
import { insertRows } from '../../platform/database';
import { type Shop, transact } from '../shop';
import type { Disagreement } from './findings';

/** An admin's word that a disagreement is known, and will stay. */
export interface Acceptance {
  key: string;
  reason: string;
  accepted_at: Instant;
}

export interface BooksResult {
  disagreements: Disagreement[];
  accepted: Disagreement[];
  /** False when the check stopped before its end. */
  isComplete: boolean;
}

export interface BooksCheck {
  checked_at: Instant;
  disagreements: Disagreement[];
  accepted: (Disagreement & Acceptance)[];
  isComplete: boolean;
}

export interface CheckRow {
  checked_at: Instant;
  /** The accepted ones too. */
  disagreements: Disagreement[];
  is_complete: boolean;
}

/** By key. */
export async function loadAcceptances({ db }: Shop): Promise<Map<string, Acceptance>> {
  return indexBy(await db('accepted_disagreements').select(), ({ key }) => key);
}

export async function withdrawAcceptance({ db }: Shop, key: string): Promise<void> {
  await db('accepted_disagreements').where({ key }).delete();
}

/** Only the latest result is kept. What has been repaired is reported if it comes again. */
export async function saveBooksCheck(shop: Shop, result: BooksResult): Promise<void> {
  const found = [...result.disagreements, ...result.accepted];
  const row = { disagreements: JSON.stringify(found), is_complete: result.isComplete };
  const foundKeys = new Set(found.map(({ key }) => key));
  await transact(shop, async (shop) => {
    await shop
      .db('books_check')
      .insert({ id: 1, checked_at: shop.clock.now(), ...row })
      .onConflict('id')
      .merge();
    if (!result.isComplete) return;
    for (const key of (await loadAcceptances(shop)).keys()) {
      if (!foundKeys.has(key)) await withdrawAcceptance(shop, key);
    }
  });
}

export async function findBooksCheck(shop: Shop): Promise<BooksCheck | undefined> {
  const row = await shop.db('books_check').first();
  if (!row) return undefined;
  const acceptances = await loadAcceptances(shop);
  return {
    checked_at: row.checked_at,
    disagreements: row.disagreements.filter(({ key }) => !acceptances.has(key)),
    accepted: row.disagreements.flatMap((found) => {
      const acceptance = acceptances.get(found.key);
      return acceptance ? { ...found, ...acceptance } : [];
    }),
    isComplete: row.is_complete,
  };
}

/** Of the latest result, so that nothing is accepted unseen. Returns those that it accepted. */
export async function acceptDisagreements(
  shop: Shop,
  keys: string[],
  reason: string,
): Promise<Disagreement[]> {
  const open = (await findBooksCheck(shop))?.disagreements ?? [];
  const chosen = open.filter(({ key }) => keys.includes(key));
  if (chosen.length === 0) throw conflict('books_changed', 'admin-books.accept.gone');
  const rows = chosen.map(({ key }) => ({ key, reason, accepted_at: shop.clock.now() }));
  await insertRows(shop.db, 'accepted_disagreements', rows, (insert) =>
    insert.onConflict('key').ignore(),
  );
  return chosen;
}
