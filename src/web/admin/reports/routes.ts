import { Readable } from 'node:stream';
import { BreakdownPage } from '../../../../views/admin/reports/BreakdownPage';
import { OverviewPage } from '../../../../views/admin/reports/OverviewPage';
import { type ReportChoices, ReportFrame } from '../../../../views/admin/reports/ReportFrame';
import { REPORTS } from '../../../../views/admin/reports/wording';
import { listAddress } from '../../../../views/admin/core';
import { type Day, addDays, dayOf, isDay } from '../../../common/dates';
import {
  LONGEST_PERIOD,
  isOneMonth,
  lengthOf,
  periodBefore,
  stepFor,
  yearBefore,
} from '../../../common/periods';
import { invalid } from '../../../common/refusal';
import { BREAKDOWNS } from '../../../common/reports';
import { hasOldOrders } from '../../../shop/old-orders';
import {
  type Scope,
  pageBreakdown,
  readBreakdown,
  readTimelines,
  readTotal,
  reconcileMonth,
} from '../../../shop/reports';
import { type Reply, download } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminPage, listQueryOf } from '../core';
import { writeBreakdown, writeTimelines } from './files';

const FILE = `${REPORTS}/report.csv`;
const USUAL_DAYS = 30;

const todayOf = ({ shop }: Visit): Day => dayOf(shop.clock.now());

function choicesOf(visit: Visit): ReportChoices {
  const { from, to, by, compare, old } = listQueryOf(visit).filters;
  return {
    from: from || addDays(todayOf(visit), 1 - USUAL_DAYS),
    to: to || todayOf(visit),
    by: BREAKDOWNS.find((name) => name === by),
    compare: compare === 'year' ? compare : undefined,
    old: old === '1' ? old : undefined,
  };
}

/** The key of its text. */
function faultOf({ from, to }: ReportChoices): string | undefined {
  if (![from, to].every((day) => isDay(day) && day.startsWith('2'))) return 'admin-reports.badDay';
  if (from > to) return 'admin-reports.backwards';
  return lengthOf({ from, to }) > LONGEST_PERIOD ? 'admin-reports.tooLong' : undefined;
}

function scopeOf({ from, to, compare, old }: ReportChoices, today: Day): Scope {
  const period = { from, to };
  const before = compare ? yearBefore(period) : periodBefore(period, today);
  return { period, before, withOld: Boolean(old) };
}

async function showReport(visit: Visit): Promise<Reply> {
  const { shop, t, language } = visit;
  const title = t('admin.nav.reports');
  const choices = choicesOf(visit);
  const today = todayOf(visit);
  const bare = { choices, today, hasOldOrders: await hasOldOrders(shop) };
  const fault = faultOf(choices);
  if (fault) {
    const page = await adminPage(visit, ReportFrame, { ...bare, fault: t(fault) }, title);
    return page.status === 200 ? { ...page, status: 422 } : page;
  }
  const scope = scopeOf(choices, today);
  const query = listQueryOf(visit);
  const frame = { ...bare, scope, filePath: listAddress(FILE, { ...query, offset: 0 }) };
  const { by } = choices;
  if (by) {
    const list = await pageBreakdown(shop, { ...scope, by, language }, query);
    const total = await readTotal(shop, scope);
    return adminPage(visit, BreakdownPage, { frame, by, query, list, total }, title);
  }
  const step = stepFor(scope.period);
  const timelines = await readTimelines(shop, scope, step);
  const month = isOneMonth(scope.period, today) ? choices.from.slice(0, 7) : undefined;
  const books = month ? await reconcileMonth(shop, month) : undefined;
  return adminPage(visit, OverviewPage, { frame, step, books, ...timelines }, title);
}

async function downloadReport(visit: Visit): Promise<Reply> {
  const { shop, t, language } = visit;
  const choices = choicesOf(visit);
  const fault = faultOf(choices);
  if (fault) throw invalid('period', fault);
  const scope = scopeOf(choices, todayOf(visit));
  const { by, from, to } = choices;
  const name = `${t(`admin-reports.tab.${by ?? 'overview'}`)}_${from}_${to}.csv`;
  const file = { name, type: 'text/csv; charset=utf-8' };
  if (!by) {
    const { now, before } = await readTimelines(shop, scope, stepFor(scope.period));
    return download({ ...file, body: writeTimelines(t, now, before) });
  }
  const rows = readBreakdown(shop, { ...scope, by, language }, listQueryOf(visit));
  const body = Readable.from(writeBreakdown(t, by, rows), { objectMode: false });
  return download({ ...file, body });
}

export const adminReportRoutes: Route[] = [
  get(REPORTS, ADMIN, showReport),
  get(FILE, ADMIN, downloadReport),
];
