import { Readable } from 'node:stream';
import { AccountingPage } from '../../../../views/admin/accounting/AccountingPage';
import { MONTH_PARTS, type Month, type MonthPart, isMonth } from '../../../common/accounting';
import { dayOf } from '../../../common/dates';
import { unique } from '../../../common/lists';
import { notFound } from '../../../common/refusal';
import {
  findOssWarning,
  hasBusinessBuyer,
  listDocumentIds,
  monthFile,
  summariseVat,
} from '../../../shop/accounting';
import { hasWaitingLines } from '../../../shop/bank';
import { nameDetails } from '../../../shop/companies';
import { hasGiftCards } from '../../../shop/gift-cards';
import { listInvoiceMonths, listWaitingDocuments } from '../../../shop/invoices';
import { type Reply, download, withHeaders } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminPage, listQueryOf } from '../core';
import { eInvoiceRoutes } from './e-invoices';

const PATH = '/admin/accounting';

function thisMonth({ shop }: Visit): Month {
  return dayOf(shop.clock.now()).slice(0, 7);
}

/** Unless another is asked for, the last month that has ended; in a new shop, this one. */
async function chosenMonth(visit: Visit): Promise<Month> {
  const { month } = listQueryOf(visit).filters;
  if (!month) return (await listInvoiceMonths(visit.shop))[1] ?? thisMonth(visit);
  if (!isMonth(month)) throw notFound('admin-accounting.badMonth');
  return month;
}

async function showMonth(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  const month = await chosenMonth(visit);
  const months = unique([thisMonth(visit), month, ...(await listInvoiceMonths(shop))]);
  const waiting = await listWaitingDocuments(shop);
  const documentIds = await listDocumentIds(shop, month);
  const props = {
    month,
    months: months.sort().reverse(),
    isOpen: month >= thisMonth(visit),
    summary: await summariseVat(shop, documentIds),
    hasBusinessBuyer: await hasBusinessBuyer(shop, documentIds),
    ossWarning: await findOssWarning(shop),
    hasWaitingPayments: await hasWaitingLines(shop, month),
    hasGiftCards: await hasGiftCards(shop),
    isRateMissing: waiting.rateDays.length > 0,
    missingDetails: nameDetails(visit.t, waiting.details),
  };
  return adminPage(visit, AccountingPage, props, visit.t('admin.nav.accounting'));
}

async function downloadPart(visit: Visit, part: MonthPart): Promise<Reply> {
  const language = visit.language === 'sk' || visit.language === 'cs' ? visit.language : 'en';
  const { content, ...file } = await monthFile(
    visit.shop,
    await chosenMonth(visit),
    part,
    language,
  );
  const body = Readable.from(content, { objectMode: false });
  return withHeaders(download({ ...file, body }), { 'Cache-Control': 'no-store' });
}

export const adminAccountingRoutes: Route[] = [
  ...eInvoiceRoutes,
  get(PATH, ADMIN, showMonth),
  ...MONTH_PARTS.map((part) => get(`${PATH}/${part}`, ADMIN, (visit) => downloadPart(visit, part))),
];
