import { MINUTE } from '../../common/dates';
import type { Paged, Slice } from '../../common/lists';
import { tooMany } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { countRows } from '../../platform/database';
import { sha256 } from '../../platform/tokens';
import { type Shop, transact } from '../shop';
import { loadVisibleStream } from './streams';
import type { Stream, StreamMessage, StreamVisitor } from './types';

const COUNTERS = { view: 'count_user', like: 'count_like' } as const;
const MESSAGES: Allowance = { name: 'stream message', times: 10, per: 5 * MINUTE };

export type MarkKind = keyof typeof COUNTERS;

function keyOf({ accountId, sessionId }: StreamVisitor): string {
  return accountId ? `account ${accountId}` : sha256(sessionId);
}

/** Counts a visitor's view or like, once however often it comes. */
export function markStream(
  shop: Shop,
  id: number,
  kind: MarkKind,
  visitor: StreamVisitor,
): Promise<Stream> {
  return transact(shop, async (shop) => {
    await loadVisibleStream(shop, id);
    const added = await shop
      .db('video_stream_marks')
      .insert({
        stream_id: id,
        kind,
        visitor: keyOf(visitor),
        account_id: visitor.accountId ?? null,
      })
      .onConflict(['stream_id', 'kind', 'visitor'])
      .ignore()
      .returning('id');
    if (added.length > 0) await shop.db('video_streams').where({ id }).increment(COUNTERS[kind]);
    return loadVisibleStream(shop, id);
  });
}

export async function hasLiked({ db }: Shop, id: number, visitor: StreamVisitor): Promise<boolean> {
  const like = { stream_id: id, kind: 'like', visitor: keyOf(visitor) };
  return (await countRows(db('video_stream_marks').where(like))) > 0;
}

export function sendStreamMessage(
  shop: Shop,
  id: number,
  message: { account_id: number; name: string; text: string },
): Promise<void> {
  return transact(shop, async (shop) => {
    await loadVisibleStream(shop, id);
    if (!(await spendAllowance(shop, MESSAGES, String(message.account_id)))) throw tooMany();
    await shop
      .db('video_stream_messages')
      .insert({ ...message, stream_id: id, created_at: shop.clock.now() });
    await shop.db('video_streams').where({ id }).increment('count_comment');
  });
}

/** For staff alone, the newest first. */
export async function listStreamMessages(
  { db }: Shop,
  id: number,
  { offset, limit }: Slice,
): Promise<Paged<StreamMessage>> {
  const query = db('video_stream_messages as m').where('m.stream_id', id);
  const total = await countRows(query);
  const items = await query
    .join('accounts as a', 'a.id', 'm.account_id')
    .orderBy('m.id', 'desc')
    .offset(offset)
    .limit(limit)
    .select('m.id', 'm.name', 'm.text', 'm.created_at', 'a.email');
  return { items, total };
}
