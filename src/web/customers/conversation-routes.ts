import { z } from 'zod';
import { Conversation } from '../../../views/customers/Conversation';
import { ACCOUNT_PATHS } from '../../common/account';
import { formatDateTime, toIsoTime } from '../../common/dates';
import { id, integer, optional } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { notFound } from '../../common/refusal';
import {
  MESSAGE_FIELDS,
  type Message,
  countUnread,
  listMessages,
  markMessagesRead,
  sendMessage,
} from '../../shop/messages';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { type Route, SIGNED_IN, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { accountPage } from './account-page';
import type { NotificationJson } from './answers';
import { PAGING, pagePagingOf, pagingOf } from './paging';

const CALLS = '/api/consumer/notification';
const SHOP_RECIPIENT = 1;

function messageJson(message: Message): NotificationJson {
  const isSent = message.sender === 'customer';
  return {
    id: message.id,
    subject: message.subject,
    text: message.text,
    sentAt: toIsoTime(message.created_at),
    date: formatDateTime(message.created_at),
    isSent,
    recipientId: isSent ? SHOP_RECIPIENT : message.account_id,
    read: message.read_at !== null,
  };
}

const sending = {
  schema: MESSAGE_FIELDS.extend({ recipientId: optional(integer(SHOP_RECIPIENT, SHOP_RECIPIENT)) }),
  act: (visit: Visit, input: z.infer<typeof MESSAGE_FIELDS>) =>
    sendMessage(visit.shop, accountOf(visit).id, input),
};

const reading = {
  schema: z.object({ id: optional(id()) }),
  act: (visit: Visit, input: { id?: number }) =>
    markMessagesRead(visit.shop, accountOf(visit).id, 'shop', input.id),
};

/** The conversation as a page with its forms. `title` is a translation key. */
export function conversationRoutes(path: string, title: string, access: Route['access']): Route[] {
  async function show(visit: Visit, refused?: FormState): Promise<Reply> {
    const account = accountOf(visit);
    const paging = pagePagingOf(visit);
    const { items, total } = await listMessages(visit.shop, account.id, paging);
    if (items.length === 0 && paging.page > 1) throw notFound();
    const props = {
      path,
      messages: items,
      page: paging.page,
      pageCount: Math.ceil(total / paging.limit),
      shopName: visit.shop.settings['shop.name'],
      refused,
    };
    return accountPage(visit, Conversation, props, { title: visit.t(title), isPaged: true });
  }

  const afterSending = (visit: Visit): Reply =>
    redirect(visit.href(path), { phrase: 'customers.messages.sent' });
  const afterReading = (visit: Visit): Reply => redirect(visit.href(path));
  return [
    get(path, { access }, (visit) => show(visit)),
    ...form({ access, ...sending, page: { path, done: afterSending, refused: show } }),
    ...form({ access, ...reading, page: { path: `${path}/precitane`, done: afterReading } }),
  ];
}

export const notificationRoutes: Route[] = [
  ...conversationRoutes(ACCOUNT_PATHS.notifications, 'customers.messages.title', 'account'),
  get(`${CALLS}/list`, { ...SIGNED_IN, input: PAGING }, async (visit) => {
    const account = accountOf(visit);
    const { items, total } = await listMessages(visit.shop, account.id, pagingOf(visit));
    const unread = await countUnread(visit.shop, account.id, 'shop');
    return json({ items: items.map(messageJson), total, unread });
  }),
  ...form({
    ...SIGNED_IN,
    ...sending,
    call: {
      path: `${CALLS}/send`,
      done: (_visit, message) => json({ success: true, item: messageJson(message) }),
    },
  }),
  ...form({ ...SIGNED_IN, ...reading, call: { path: `${CALLS}/read` } }),
];
