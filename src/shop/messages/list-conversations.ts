import type { Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import type { MessageText, Sender } from './conversation';

/** With its last message. */
export interface Conversation extends MessageText {
  account_id: number;
  email: string;
  first_name: string;
  last_name: string;
  sender: Sender;
  unread: number;
  created_at: Instant;
}

const UNREAD = "count(case when sender = 'customer' and read_at is null then 1 end) as unread";

/** Unread ones first, then the latest. */
export function pageConversations({ db }: Shop, list: ListQuery): Promise<Paged<Conversation>> {
  const threads = db('account_messages')
    .groupBy('account_id')
    .select(db.raw('max(id) as last_id'), db.raw(UNREAD))
    .as('threads');
  const query = db(threads)
    .join('account_messages as m', 'm.id', 'last_id')
    .join('accounts as a', 'a.id', 'm.account_id')
    .whereNull('a.erased_at')
    .select('m.*', 'unread', 'email', 'first_name', 'last_name');
  return readListPage(query, list, {
    sorts: { date: 'm.id', customer: 'email' },
    order: 'unread > 0 desc, m.id desc',
    search: ['email', 'first_name', 'last_name', 'subject', 'm.text'],
  });
}
