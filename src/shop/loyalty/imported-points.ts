import type { Shop } from '../shop';
import { settleSource } from './ledger';

const CAUSE = { kind: 'manual', source: 'import' } as const;

/** What imports have granted to each account, whether or not it has been spent since. */
export async function readImportedPoints(
  { db }: Shop,
  accountIds: number[],
): Promise<Map<number, number>> {
  const entries = await db('point_entries')
    .whereIn('account_id', accountIds)
    .where(CAUSE)
    .select('account_id', 'value');
  const totals = new Map<number, number>();
  for (const { account_id: id, value } of entries) totals.set(id, (totals.get(id) ?? 0) + value);
  return totals;
}

/** The balance brought from another shop. A second import adds or takes only the difference. */
export function settleImportedPoints(
  shop: Shop,
  accountId: number,
  points: number,
  note: string,
): Promise<void> {
  return settleSource(shop, accountId, { ...CAUSE, name: note }, () => points);
}
