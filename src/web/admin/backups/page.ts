import { BackupsPage } from '../../../../views/admin/backups/BackupsPage';
import type { FormState } from '../../../common/forms';
import {
  backupOverdueSince,
  findRestored,
  isBackupRequested,
  lastProvenBackup,
  pageBackups,
  readOffsiteStatus,
  reconcileBackups,
} from '../../../shop/backups';
import { confirmOwner, needsCurrentPassword } from '../../../shop/sign-in';
import type { Reply } from '../../core/reply';
import { type Visit, accountOf } from '../../core/visit';
import { adminPage, listQueryOf } from '../core';

export const PATH = '/admin/backups';

export function asksPassword({ shop, session }: Visit): boolean {
  return needsCurrentPassword(shop, session.content.signedInAt);
}

/** Before anything that takes the shop's data off the server. */
export function confirmAdmin(visit: Visit, currentPassword?: string): Promise<void> {
  return confirmOwner(visit.shop, accountOf(visit), {
    currentPassword,
    signedInAt: visit.session.content.signedInAt,
  });
}

export async function showBackups(visit: Visit, state?: FormState): Promise<Reply> {
  const { shop } = visit;
  // An unreadable folder is when the list of failures is needed most.
  await reconcileBackups(shop).catch((err: unknown) =>
    shop.log.warn({ err }, 'could not list the backups'),
  );
  const query = listQueryOf(visit);
  const props = {
    query,
    state,
    list: await pageBackups(shop, query),
    proven: await lastProvenBackup(shop),
    isOverdue: (await backupOverdueSince(shop)) !== undefined,
    isRequested: await isBackupRequested(shop),
    kept: shop.env.backupsKept,
    offsite: await readOffsiteStatus(shop),
    restored: await findRestored(shop),
  };
  return adminPage(visit, BackupsPage, props, visit.t('admin.nav.backups'));
}
