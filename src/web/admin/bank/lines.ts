import { z } from 'zod';
import { LinePage } from '../../../../views/admin/bank/LinePage';
import { optionalText, requiredText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import {
  assignLine,
  listReceipts,
  reopenLine,
  setLineAside,
  suggestOrders,
} from '../../../shop/bank';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage } from '../core';
import { PATH, lineOf, logged } from './parts';

const orderNumber = requiredText(20)
  .refine((text) => /^\d{1,10}$/.test(text), 'admin-bank.refusal.noOrder')
  .transform(Number);

async function showLine(visit: Visit, refused?: FormState): Promise<Reply> {
  const line = await lineOf(visit);
  const props = {
    line,
    suggestions: line.state === 'waiting' ? await suggestOrders(visit.shop, line) : [],
    receipts: await listReceipts(visit.shop, line.id),
    refused,
  };
  return adminPage(visit, LinePage, props, visit.t('admin-bank.line.title'));
}

export const lineRoutes: Route[] = [
  get(`${PATH}/:id`, ADMIN, (visit) => showLine(visit)),
  ...adminForm({
    path: `${PATH}/:id/assign`,
    schema: z.object({ number: orderNumber }),
    act: (visit, { number }) =>
      assignLine(visit.shop, idParam(visit), { number, staffId: accountOf(visit).id }),
    log: (_state, { number }, visit) => logged(visit, 'assign', String(number)),
    done: (visit, state, { number }) =>
      redirect(visit.href(PATH), {
        phrase: { key: `admin-bank.assigned.${state}`, values: { number: String(number) } },
      }),
    refused: showLine,
  }),
  ...adminForm({
    path: `${PATH}/:id/aside`,
    schema: z.object({ note: optionalText(300) }),
    act: (visit, { note }) => setLineAside(visit.shop, idParam(visit), note),
    log: (_result, _input, visit) => logged(visit, 'aside'),
    done: (visit) => redirect(visit.href(PATH), SAVED),
    refused: showLine,
  }),
  ...adminForm({
    path: `${PATH}/:id/reopen`,
    schema: z.object({}),
    act: async (visit) => reopenLine(visit.shop, (await lineOf(visit)).id),
    log: (_result, _input, visit) => logged(visit, 'reopen'),
    done: (visit) => redirect(visit.href(`${PATH}/${idParam(visit)}`), SAVED),
  }),
];
