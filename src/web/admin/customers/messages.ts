import { z } from 'zod';
import { ConversationList, ConversationPage } from '../../../../views/admin/customers/Messages';
import { id } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { loadProfile } from '../../../shop/customers';
import {
  MESSAGE_FIELDS,
  answerCustomer,
  listMessages,
  markMessagesRead,
  pageConversations,
} from '../../../shop/messages';
import { loggedIds } from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf } from '../core';

const PATH = '/admin/messages';

async function showConversation(visit: Visit, state?: FormState): Promise<Reply> {
  const accountId = idParam(visit);
  const query = listQueryOf(visit);
  const profile = await loadProfile(visit.shop, accountId);
  const list = await listMessages(visit.shop, accountId, query);
  const props = { accountId, profile, query, list, state };
  return adminPage(visit, ConversationPage, props, visit.t('admin.nav.messages'));
}

export const messageRoutes: Route[] = [
  get(PATH, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageConversations(visit.shop, query);
    return adminPage(visit, ConversationList, { query, list }, visit.t('admin.nav.messages'));
  }),
  get(`${PATH}/:id`, ADMIN, (visit) => showConversation(visit)),
  ...adminForm({
    path: `${PATH}/:id`,
    schema: MESSAGE_FIELDS,
    act: (visit, input) => answerCustomer(visit.shop, idParam(visit), input, accountOf(visit).id),
    log: ({ account_id }) => ({
      action: 'admin-customers.log.answered',
      subject: loggedIds(account_id),
      path: `${PATH}/${account_id}`,
    }),
    done: (visit, { account_id }) =>
      redirect(visit.href(`${PATH}/${account_id}`), { phrase: 'admin-customers.messages.sent' }),
    refused: showConversation,
  }),
  ...adminForm({
    path: `${PATH}/:id/read`,
    schema: z.object({ last: id() }),
    act: (visit, { last }) => markMessagesRead(visit.shop, idParam(visit), 'customer', last),
    log: () => undefined,
    done: (visit) => redirect(visit.href(PATH), SAVED),
  }),
];
