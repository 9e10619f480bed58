import { type Shop, transact } from '../shop';
import { adjustPoints } from './balances';
import { lockBalance } from './ledger';

export interface PointChange {
  value: number;
  note: string;
  staffId: number;
  /** The newest entry when the form was shown. */
  after: number;
}

export async function findLastEntryId({ db }: Shop, accountId: number): Promise<number> {
  const entries = db('point_entries').where({ account_id: accountId });
  const [id = 0] = await entries.orderBy('id', 'desc').limit(1).pluck('id');
  return id;
}

/** False when the same change has been made since the form was shown. */
export function adjustPointsOnce(
  shop: Shop,
  accountId: number,
  change: PointChange,
): Promise<boolean> {
  return transact(shop, async (shop) => {
    await lockBalance(shop, accountId);
    const repeated = await shop
      .db('point_entries')
      .where({ account_id: accountId, kind: 'manual', value: change.value, name: change.note })
      .where('id', '>', change.after)
      .first('id');
    if (!repeated) await adjustPoints(shop, accountId, change);
    return !repeated;
  });
}
