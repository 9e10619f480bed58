import type { Shop } from '../shop';
import type { Handover, Packet } from './types';

const MOST_SHOWN = 10;

export async function listLeavingPackets({ db }: Shop): Promise<Packet[]> {
  return db('packets').where({ state: 'leaving' }).orderBy('id').select();
}

/** For a transaction. Of two runs that told the carrier at once, the first keeps the sheet. */
export async function noteHandover(
  { db, clock }: Shop,
  carrier: string,
  packets: Packet[],
  url: string | undefined,
): Promise<void> {
  const ids = packets.map(({ id }) => id);
  const count = await db('packets')
    .whereIn('id', ids)
    .where({ state: 'leaving' })
    .update({ state: 'handed', cause: '' });
  if (count > 0 && url) await db('handovers').insert({ carrier, url, created_at: clock.now() });
}

export async function listHandovers({ db }: Shop): Promise<Handover[]> {
  return db('handovers').orderBy('id', 'desc').limit(MOST_SHOWN).select();
}
