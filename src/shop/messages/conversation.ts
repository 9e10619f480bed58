import type { Instant } from '../../common/dates';
import type { Paged, Slice } from '../../common/lists';
import { insertRow } from '../../platform/database';
import type { Shop } from '../shop';

export type Sender = 'customer' | 'shop';

export interface MessageText {
  subject: string;
  text: string;
}

export interface Message extends MessageText {
  id: number;
  account_id: number;
  sender: Sender;
  /** When the other side read it. */
  read_at: Instant | null;
  created_at: Instant;
}

export interface NewMessage extends MessageText {
  account_id: number;
  sender: Sender;
  staff_id?: number;
}

/** Only the row: nobody is told. */
export async function storeMessage({ db, clock }: Shop, message: NewMessage): Promise<Message> {
  const row = { ...message, read_at: null, created_at: clock.now() };
  return { id: await insertRow(db, 'account_messages', row), ...row };
}

async function countMessages({ db }: Shop, condition: object): Promise<number> {
  const [row] = await db('account_messages').where(condition).count({ total: '*' });
  return Number(row?.total);
}

/** The newest first. */
export async function listMessages(
  shop: Shop,
  accountId: number,
  { offset, limit }: Slice,
): Promise<Paged<Message>> {
  const items = await shop
    .db('account_messages')
    .where({ account_id: accountId })
    .orderBy('id', 'desc')
    .offset(offset)
    .limit(limit)
    .select();
  return { items, total: await countMessages(shop, { account_id: accountId }) };
}

export function countUnread(shop: Shop, accountId: number, sender: Sender): Promise<number> {
  return countMessages(shop, { account_id: accountId, sender, read_at: null });
}

/** Marks what this sender wrote, up to the given message, so that a later one stays unread. */
export async function markMessagesRead(
  { db, clock }: Shop,
  accountId: number,
  sender: Sender,
  lastId?: number,
): Promise<void> {
  const unread = db('account_messages').where({ account_id: accountId, sender, read_at: null });
  if (lastId !== undefined) void unread.where('id', '<=', lastId);
  await unread.update({ read_at: clock.now() });
}
