import { z } from 'zod';
import { DebtorsPage, OpenInvoicesPage } from '../../../../views/admin/credit/DebtPages';
import { CREDIT_PATHS } from '../../../common/credit-paths';
import { dayOf } from '../../../common/dates';
import { pageDebtors, pageOpenInvoices, sumDebts } from '../../../shop/credit';
import { remindOfInvoice } from '../../../shop/deadlines';
import { redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { accountOf, idParam, referringPage } from '../../core/visit';
import { ADMIN, adminForm, adminPage, listQueryOf } from '../core';
import { termsRoutes } from './terms';

export const adminCreditRoutes: Route[] = [
  get(CREDIT_PATHS.debtors, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageDebtors(visit.shop, query);
    const props = { query, list, totals: await sumDebts(visit.shop) };
    return adminPage(visit, DebtorsPage, props, visit.t('admin-credit.title'));
  }),
  get(CREDIT_PATHS.open, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageOpenInvoices(visit.shop, query);
    const props = { query, list, today: dayOf(visit.shop.clock.now()) };
    return adminPage(visit, OpenInvoicesPage, props, visit.t('admin-credit.title'));
  }),
  ...adminForm({
    path: `${CREDIT_PATHS.open}/:id/remind`,
    schema: z.object({}),
    act: (visit) => remindOfInvoice(visit.shop, idParam(visit), accountOf(visit).id),
    log: ({ id, number }) => ({
      action: 'admin-credit.log.reminded',
      subject: String(number),
      path: `/admin/orders/${id}`,
    }),
    done: (visit) =>
      redirect(referringPage(visit, CREDIT_PATHS.open), { phrase: 'admin-credit.reminderQueued' }),
  }),
  ...termsRoutes,
];
