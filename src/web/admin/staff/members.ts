import { z } from 'zod';
import { StaffPage } from '../../../../views/admin/staff/StaffPage';
import { email } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { PATHS } from '../../../common/paths';
import {
  type StaffAction,
  type StaffRole,
  addStaff,
  changeStaffRole,
  listStaff,
  removeStaff,
  sendInvitation,
} from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf } from '../core';
import { mailNotice } from '../settings/mail-notice';

const PATH = '/admin/staff';
const role = z.enum(['ROLE_ADMIN', 'ROLE_PACKER'], 'fields.choice');

async function staffPage(
  visit: Visit,
  state: FormState = blankForm({ role: 'ROLE_PACKER' }),
): Promise<Reply> {
  const query = listQueryOf(visit);
  const list = await listStaff(visit.shop, query);
  return adminPage(visit, StaffPage, { query, list, state }, visit.t('admin.nav.staff'));
}

/** By id, because a former member's account may be erased. */
function entryOf(action: string, accountId: number, detail?: StaffRole): StaffAction {
  return {
    action: `admin-staff.log.${action}`,
    subject: `#${accountId}`,
    detail,
    path: `/admin/customers/${accountId}`,
  };
}

function isOwnAccount(visit: Visit): boolean {
  return idParam(visit) === accountOf(visit).id;
}

export const memberRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => staffPage(visit)),
  ...adminForm({
    path: PATH,
    schema: z.object({ email: email(), role }),
    act: ({ shop }, input) => addStaff(shop, input.email, input.role),
    log: (accountId, input) => entryOf('added', accountId, input.role),
    done: async (visit, accountId) =>
      redirect(
        visit.href(PATH),
        mailNotice(await sendInvitation(visit.shop, accountId, visit.language)),
      ),
    refused: staffPage,
  }),
  ...adminForm({
    path: `${PATH}/:id/invite`,
    schema: z.object({}),
    runs: 'in-steps',
    act: (visit) => sendInvitation(visit.shop, idParam(visit), visit.language),
    log: (outcome, _input, visit) =>
      outcome.kind === 'failed' ? undefined : entryOf('invited', idParam(visit)),
    done: (visit, outcome) => redirect(visit.href(PATH), mailNotice(outcome)),
  }),
  ...adminForm({
    path: `${PATH}/:id/role`,
    schema: z.object({ role }),
    act: (visit, input) => changeStaffRole(visit.shop, idParam(visit), input.role),
    log: (_result, input, visit) => entryOf('roleChanged', idParam(visit), input.role),
    done: (visit) => redirect(visit.href(isOwnAccount(visit) ? PATHS.admin : PATH), SAVED),
  }),
  ...adminForm({
    path: `${PATH}/:id/remove`,
    schema: z.object({}),
    act: (visit) => removeStaff(visit.shop, idParam(visit)),
    log: (_result, _input, visit) => entryOf('removed', idParam(visit)),
    done: (visit) =>
      redirect(visit.href(isOwnAccount(visit) ? '/' : PATH), { phrase: 'admin-staff.removed' }),
  }),
];
