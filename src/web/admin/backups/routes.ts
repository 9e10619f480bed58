import { z } from 'zod';
import { ConfirmDownloadPage } from '../../../../views/admin/backups/ConfirmDownloadPage';
import { integer } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { confirmRestoredShop, openBackup, requestBackup } from '../../../shop/backups';
import { needsCurrentPassword, typedPassword } from '../../../shop/sign-in';
import { logStaffAction } from '../../../shop/staff';
import { type Reply, download, redirect, withHeaders } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage } from '../core';
import { offsiteRoutes } from './offsite';
import { PATH, confirmAdmin, showBackups } from './page';

const DOWNLOAD_PATH = `${PATH}/:id/download`;

/** An archive holds every customer and every key, so who took one is logged. */
async function downloadBackup(visit: Visit): Promise<Reply> {
  const { name, bytes, body } = await openBackup(visit.shop, idParam(visit));
  const entry = { action: 'admin-backups.log.download', detail: name, path: PATH };
  await logStaffAction(visit.shop, accountOf(visit).id, entry).catch((error: unknown) => {
    body.destroy();
    throw error;
  });
  return withHeaders(download({ name, type: 'application/gzip', body }), {
    ...(bytes !== undefined && { 'Content-Length': String(bytes) }),
    'Cache-Control': 'no-store',
  });
}

function askForPassword(visit: Visit, state?: FormState): Promise<Reply> {
  const props = { path: visit.path, state };
  return adminPage(visit, ConfirmDownloadPage, props, visit.t('admin-backups.confirm.title'));
}

const downloadRoutes: Route[] = [
  get(DOWNLOAD_PATH, ADMIN, (visit) =>
    needsCurrentPassword(visit.shop, visit.session.content.signedInAt)
      ? askForPassword(visit)
      : downloadBackup(visit),
  ),
  ...adminForm({
    path: DOWNLOAD_PATH,
    runs: 'every-time',
    schema: z.object({ currentPassword: typedPassword() }),
    act: (visit, { currentPassword }) => confirmAdmin(visit, currentPassword),
    log: () => undefined,
    done: downloadBackup,
    refused: askForPassword,
  }),
];

export const adminBackupsRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showBackups(visit)),
  ...offsiteRoutes,
  ...downloadRoutes,
  ...adminForm({
    path: `${PATH}/new`,
    schema: z.object({}),
    act: ({ shop }) => requestBackup(shop),
    log: () => ({ action: 'admin-backups.log.request', path: PATH }),
    done: (visit) => redirect(visit.href(PATH)),
  }),
  ...adminForm({
    path: `${PATH}/restored`,
    schema: z.object({
      orders: integer(0, 9_999_999_999),
      invoice: integer(0, 999_999_999),
      credit_note: integer(0, 999_999_999),
    }),
    act: ({ shop }, numbers) => confirmRestoredShop(shop, numbers),
    log: (_result, numbers) => ({
      action: 'admin-backups.log.restored',
      detail: Object.values(numbers).join(', '),
      path: PATH,
    }),
    done: (visit) => redirect(visit.href(PATH), SAVED),
    refused: showBackups,
  }),
];
