import { z } from 'zod';
import { BackupsPage } from '../../../../views/admin/backups/BackupsPage';
import { ConfirmDownloadPage } from '../../../../views/admin/backups/ConfirmDownloadPage';
import type { FormState } from '../../../common/forms';
import {
  backupOverdueSince,
  isBackupRequested,
  lastProvenBackup,
  openBackup,
  pageBackups,
  reconcileBackups,
  requestBackup,
} from '../../../shop/backups';
import { confirmOwner, needsCurrentPassword, typedPassword } from '../../../shop/customers';
import { logStaffAction } from '../../../shop/staff';
import { networkOf } from '../../core/rate-limits';
import { type Reply, download, redirect, withHeaders } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage, listQueryOf } from '../core';

const PATH = '/admin/backups';
const DOWNLOAD_PATH = `${PATH}/:id/download`;

async function showBackups(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  // An unreadable folder is when the list of failures is needed most.
  await reconcileBackups(shop).catch((err: unknown) =>
    shop.log.warn({ err }, 'could not list the backups'),
  );
  const query = listQueryOf(visit);
  const props = {
    query,
    list: await pageBackups(shop, query),
    proven: await lastProvenBackup(shop),
    isOverdue: (await backupOverdueSince(shop)) !== undefined,
    isRequested: await isBackupRequested(shop),
    kept: shop.env.backupsKept,
  };
  return adminPage(visit, BackupsPage, props, visit.t('admin.nav.backups'));
}

/** An archive holds every customer and every key, so who took one is logged. */
async function downloadBackup(visit: Visit): Promise<Reply> {
  const { name, bytes, body } = await openBackup(visit.shop, idParam(visit));
  const entry = { action: 'admin-backups.log.download', detail: name, path: PATH };
  await logStaffAction(visit.shop, accountOf(visit).id, entry).catch((error: unknown) => {
    body.destroy();
    throw error;
  });
  return withHeaders(download({ name, type: 'application/gzip', body }), {
    'Content-Length': String(bytes),
    'Cache-Control': 'no-store',
  });
}

function askForPassword(visit: Visit, state?: FormState): Reply {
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
    act: (visit, { currentPassword }) =>
      confirmOwner(visit.shop, accountOf(visit), {
        currentPassword,
        signedInAt: visit.session.content.signedInAt,
        network: networkOf(visit.request),
      }),
    log: () => undefined,
    done: downloadBackup,
    refused: askForPassword,
  }),
];

export const adminBackupsRoutes: Route[] = [
  get(PATH, ADMIN, showBackups),
  ...downloadRoutes,
  ...adminForm({
    path: `${PATH}/new`,
    schema: z.object({}),
    act: ({ shop }) => requestBackup(shop),
    log: () => ({ action: 'admin-backups.log.request', path: PATH }),
    done: (visit) => redirect(visit.href(PATH)),
  }),
];
