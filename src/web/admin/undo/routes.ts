import { z } from 'zod';
import { ChangePage } from '../../../../views/admin/undo/ChangePage';
import { ChangesPage, UNDO } from '../../../../views/admin/undo/ChangesPage';
import { found } from '../../../common/refusal';
import { titleOfChange } from '../../../common/undo-phrases';
import { type Change, UNDO_DAYS, findChange, pageChanges } from '../../../shop/journal';
import { previewUndo, readUndoResult, requireUndoRights, startUndo } from '../../../shop/undo';
import { loggedIds } from '../../../shop/staff';
import { type Reply, redirect, withHeaders } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage, listQueryOf } from '../core';

const REFRESH_SECONDS = 2;

async function changeOf(visit: Visit): Promise<Change> {
  const change = found(await findChange(visit.shop, idParam(visit)));
  await requireUndoRights(visit.shop, accountOf(visit).rights, change);
  return change;
}

async function showChange(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  const change = await changeOf(visit);
  const title = titleOfChange(visit.t, change);
  if (change.state === 'undoing') {
    const page = await adminPage(visit, ChangePage, { change }, title);
    const address = visit.href(`${UNDO}/${change.id}`);
    return withHeaders(page, { Refresh: `${REFRESH_SECONDS}; url=${address}` });
  }
  const report = await (change.undone_at ? readUndoResult : previewUndo)(shop, change.id);
  return adminPage(visit, ChangePage, { change, report }, title);
}

export const adminUndoRoutes: Route[] = [
  get(UNDO, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const props = { query, list: await pageChanges(visit.shop, query), days: UNDO_DAYS };
    return adminPage(visit, ChangesPage, props, visit.t('admin-undo.title'));
  }),
  get(`${UNDO}/:id`, ADMIN, showChange),
  ...adminForm({
    path: `${UNDO}/:id/run`,
    schema: z.object({}),
    act: async (visit) => startUndo(visit.shop, (await changeOf(visit)).id),
    log: (_result, _input, visit) => ({
      action: 'admin-undo.log',
      subject: loggedIds(idParam(visit)),
      path: `${UNDO}/${idParam(visit)}`,
    }),
    done: (visit) => redirect(visit.href(`${UNDO}/${idParam(visit)}`)),
  }),
];
