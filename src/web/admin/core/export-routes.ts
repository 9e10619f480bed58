import { Readable } from 'node:stream';
import { listAddress } from '../../../../views/admin/core';
import { dayOf } from '../../../common/dates';
import type { ListFilter } from '../../../common/lists';
import {
  type ExportedTable,
  MOST_WORKBOOK_ROWS,
  WORKBOOK_TYPE,
  writeCsvTable,
  writeWorkbook,
} from '../../../formats/tables';
import { transact } from '../../../shop/shop';
import { logStaffAction } from '../../../shop/staff';
import { type Reply, download, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf } from '../../core/visit';
import { ADMIN } from './access';
import { listQueryOf } from './list-query';

type Read = (visit: Visit, filter: ListFilter) => Promise<ExportedTable>;

const FORMATS = ['csv', 'xlsx'] as const;
type Format = (typeof FORMATS)[number];

async function sendFile(visit: Visit, list: string, format: Format, read: Read): Promise<Reply> {
  const query = listQueryOf(visit);
  const table = await read(visit, query);
  if (format === 'xlsx' && table.total > MOST_WORKBOOK_ROWS) {
    const values = { total: table.total, most: MOST_WORKBOOK_ROWS };
    const phrase = { key: 'admin.export.tooLong', values };
    return redirect(visit.href(listAddress(`/admin/${list}`, query)), { phrase, tone: 'danger' });
  }
  const name = `${list}-${dayOf(visit.shop.clock.now())}.${format}`;
  // So much personal data should not leave without a trace.
  const entry = { action: 'admin.export.log', subject: name, detail: String(table.total) };
  await transact(visit.shop, (shop) => logStaffAction(shop, accountOf(visit).id, entry));
  if (format === 'xlsx') {
    return download({ name, type: WORKBOOK_TYPE, body: await writeWorkbook(table) });
  }
  const body = Readable.from(writeCsvTable(table), { objectMode: false });
  return download({ name, type: 'text/csv; charset=utf-8', body });
}

/** The files that `ExportLinks` leads to. List them before the routes of the list's records. */
export function exportRoutes(list: string, read: Read): Route[] {
  return FORMATS.map((format) =>
    get(`/admin/${list}/export.${format}`, ADMIN, (visit) => sendFile(visit, list, format, read)),
  );
}
