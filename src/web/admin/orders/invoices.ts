import { z } from 'zod';
import { InvoicesPage, SeriesPage } from '../../../../views/admin/orders/InvoicesPage';
import { day, decimal } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { nameDetails } from '../../../shop/companies';
import { issueWaitingDocuments } from '../../../shop/order-life';
import {
  listEInvoiceStates,
  listInvoiceMonths,
  listInvoicesForStaff,
  listNumberSeries,
  listWaitingDocuments,
  saveExchangeRate,
  saveNumberSeries,
} from '../../../shop/invoices';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf } from '../core';

const PATH = '/admin/invoices';
const SERIES_PATH = `${PATH}/series`;

async function showInvoices(visit: Visit, refused?: FormState): Promise<Reply> {
  const query = listQueryOf(visit);
  const { rateDays, details } = await listWaitingDocuments(visit.shop);
  const list = await listInvoicesForStaff(visit.shop, query);
  const props = {
    query,
    list,
    eInvoices: await listEInvoiceStates(visit.shop, list.items),
    months: await listInvoiceMonths(visit.shop),
    rateDays,
    missingDetails: nameDetails(visit.t, details),
    refused,
  };
  return adminPage(visit, InvoicesPage, props, visit.t('admin.nav.invoices'));
}

async function showSeries(visit: Visit, refused?: FormState): Promise<Reply> {
  const series = await listNumberSeries(visit.shop);
  const keys = series.flatMap(({ keys }) => [keys.format, keys.first]);
  const values = Object.fromEntries(keys.map((key) => [key, visit.shop.settings[key]]));
  const props = { series, state: refused ?? blankForm(values) };
  return adminPage(visit, SeriesPage, props, visit.t('admin-orders.series.title'));
}

export const invoiceRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showInvoices(visit)),
  get(SERIES_PATH, ADMIN, (visit) => showSeries(visit)),
  ...adminForm({
    path: `${PATH}/rate`,
    runs: 'in-steps',
    schema: z.object({ day: day(), rate: decimal(1, 100) }),
    async act({ shop }, entry) {
      await saveExchangeRate(shop, entry);
      await issueWaitingDocuments(shop);
    },
    log: (_, { day, rate }) => ({ action: 'admin-orders.log.rate', detail: `${day}: ${rate}` }),
    done: (visit) => redirect(visit.href(PATH), SAVED),
    refused: showInvoices,
  }),
  ...adminForm({
    path: SERIES_PATH,
    schema: z.record(z.string(), z.unknown()),
    act: ({ shop }, values) => saveNumberSeries(shop, values),
    log: () => ({ action: 'admin-orders.log.series', path: SERIES_PATH }),
    done: (visit) => redirect(visit.href(SERIES_PATH), SAVED),
    refused: showSeries,
  }),
];
