import { z } from 'zod';
import { RightsPage } from '../../../../views/admin/staff/RightsPage';
import { StaffPage } from '../../../../views/admin/staff/StaffPage';
import { email } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { PATHS } from '../../../common/paths';
import { found } from '../../../common/refusal';
import { LEVELS, SECTIONS, type SectionRight, holds } from '../../../common/rights';
import { STAFF_ROLES } from '../../../common/roles';
import {
  type StaffAction,
  addStaff,
  changeStaffRole,
  findStaffAccount,
  listStaff,
  removeStaff,
  sendInvitation,
  loggedIds,
} from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, levelFields, listQueryOf, rightsAmong } from '../core';
import { mailNotice } from '../settings/mail-notice';

const PATH = '/admin/staff';
const role = z.enum(STAFF_ROLES, 'fields.choice');
const rightsSchema = z.object({ ...levelFields(SECTIONS), role });

function chosenRights(input: FormValues): SectionRight[] {
  return input.role === 'ROLE_STAFF' ? rightsAmong(input) : [];
}

async function staffPage(
  visit: Visit,
  state: FormState = blankForm({ role: 'ROLE_PACKER' }),
): Promise<Reply> {
  const query = listQueryOf(visit);
  const list = await listStaff(visit.shop, query);
  return adminPage(visit, StaffPage, { query, list, state }, visit.t('admin.nav.staff'));
}

/** The sections begin as the person's set has them, so that a set can be adjusted. */
async function rightsPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const { id, email, roles, rights } = found(await findStaffAccount(visit.shop, idParam(visit)));
  const [first, second] = STAFF_ROLES.filter((each) => roles.includes(each));
  const levels = SECTIONS.map(
    (name) => [name, LEVELS.findLast((each) => holds(rights, `${name}:${each}`))] as const,
  );
  const shownRole = second && first !== 'ROLE_ADMIN' ? 'ROLE_STAFF' : first;
  const state = refused ?? blankForm({ ...Object.fromEntries(levels), role: shownRole });
  return adminPage(visit, RightsPage, { id, email, state }, email);
}

/** By id, because a former member's account may be erased. */
function entryOf(action: string, accountId: number, detail?: string): StaffAction {
  return {
    action: `admin-staff.log.${action}`,
    subject: loggedIds(accountId),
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
    done: async (visit, accountId, input) =>
      redirect(
        visit.href(input.role === 'ROLE_STAFF' ? `${PATH}/${accountId}/role` : PATH),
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
  get(`${PATH}/:id/role`, ADMIN, (visit) => rightsPage(visit)),
  ...adminForm({
    path: `${PATH}/:id/role`,
    schema: rightsSchema,
    act: (visit, input) =>
      changeStaffRole(visit.shop, idParam(visit), input.role, chosenRights(input)),
    log(isChanged, input, visit) {
      const detail = [input.role, ...chosenRights(input)].join(' ');
      return isChanged ? entryOf('roleChanged', idParam(visit), detail) : undefined;
    },
    done: (visit) => redirect(visit.href(isOwnAccount(visit) ? PATHS.admin : PATH), SAVED),
    refused: rightsPage,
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
