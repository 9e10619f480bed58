/** The pages behind mailed links. Mail scanners open links too, so only a post uses one up. */
import { z } from 'zod';
import { DeadLinkPage, LinkPage } from '../../../views/sign-in/LinkPage';
import { RecoveryPage } from '../../../views/sign-in/RecoveryPage';
import { email, optional, optionalText } from '../../common/fields';
import { type FormState, blankForm } from '../../common/forms';
import { PATHS, withQuery } from '../../common/paths';
import { STAFF_ROLES, hasAnyRole } from '../../common/roles';
import { SECURITY_PATHS } from '../../common/security';
import { MEDIUM_LIFE } from '../../common/toast-lives';
import {
  type TokenPurpose,
  activateAccount,
  findTokenHolder,
  hashChosenPassword,
  isSignUpBrowser,
  newPassword,
  queueLink,
  recoverPassword,
} from '../../shop/sign-in';
import { findActiveAccount, findCredentials } from '../../shop/customers';
import { form } from '../core/form';
import { type Reply, redirect, withHeaders, withStatus } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { enter } from './enter';
import { MAIL_LIMIT, NOT_REPEATED, isRepeated, passwordRepeat } from './fields';
import { pendingOf } from './pending';

const { activation, recovery, newPassword: newPasswordPath } = SECURITY_PATHS;
const token = optionalText(100);

/** The next page may run analytics, which could read the token from its referrer. */
const SECRET_ADDRESS = { 'Cache-Control': 'no-store', 'Referrer-Policy': 'strict-origin' };

async function linkPage(visit: Visit, purpose: TokenPurpose, state: FormState): Promise<Reply> {
  const given = token.safeParse(state.values.token).data ?? '';
  const id = await findTokenHolder(visit.shop, purpose, given);
  const account = id && (await findCredentials(visit.shop, { id }));
  if (!account) {
    const meta = { title: visit.t('sign-in.link.title'), noIndex: true };
    return withStatus(withHeaders(await page(visit, DeadLinkPage, {}, meta), SECRET_ADDRESS), 410);
  }
  const asksPassword = !isSignUpBrowser(account, pendingOf(visit).signUp?.browserKey);
  const props = { purpose, token: given, email: account.email, asksPassword, state };
  const meta = { title: visit.t(`sign-in.${purpose}.linkTitle`), noIndex: true };
  return withHeaders(await page(visit, LinkPage, props, meta), SECRET_ADDRESS);
}

const activationRoutes: Route[] = [
  get(activation, PUBLIC, (visit) =>
    linkPage(visit, 'activation', blankForm({ token: visit.query.token })),
  ),
  ...form({
    ...PUBLIC,
    schema: z
      .object({ token, password: optional(newPassword()), passwordRepeat })
      .refine(isRepeated, NOT_REPEATED),
    runs: 'in-steps',
    async act(visit, { token, password }) {
      const { browserKey, r } = pendingOf(visit).signUp ?? {};
      const passwordHash = password && (await hashChosenPassword(visit.shop, password));
      return enter(visit, await activateAccount(visit.shop, { token, browserKey, passwordHash }), {
        r,
      });
    },
    page: {
      path: activation,
      done: (_visit, target) => redirect(target, { phrase: 'sign-in.activation.done' }),
      refused: (visit, state) => linkPage(visit, 'activation', state),
    },
  }),
];

function recoveryPage(visit: Visit, state?: FormState): Promise<Reply> {
  const props = { state, isSent: visit.query.odoslane !== undefined };
  return page(visit, RecoveryPage, props, {
    title: visit.t('sign-in.recovery.title'),
    noIndex: true,
  });
}

const recoveryRoutes: Route[] = [
  get(recovery, PUBLIC, (visit) => recoveryPage(visit)),
  ...form({
    ...PUBLIC,
    limit: MAIL_LIMIT,
    schema: z.object({ email: email() }),
    act: ({ shop, language }, { email }) => queueLink(shop, 'recovery', { email, language }),
    page: {
      path: recovery,
      done: (visit) => redirect(visit.href(withQuery(recovery, { odoslane: 1 }))),
      refused: recoveryPage,
    },
  }),
  get(newPasswordPath, PUBLIC, (visit) =>
    linkPage(visit, 'recovery', blankForm({ token: visit.query.token })),
  ),
  ...form({
    ...PUBLIC,
    schema: z
      .object({ token, password: newPassword(), passwordRepeat })
      .refine(isRepeated, NOT_REPEATED),
    runs: 'in-steps',
    async act(visit, { token, password }) {
      const accountId = await recoverPassword(visit.shop, token, password);
      const roles = (await findActiveAccount(visit.shop, accountId))?.roles ?? [];
      return enter(visit, accountId, {
        r: hasAnyRole(roles, STAFF_ROLES) ? PATHS.admin : undefined,
      });
    },
    page: {
      path: newPasswordPath,
      done: (_visit, target) =>
        redirect(target, { phrase: 'sign-in.password.changed', life: MEDIUM_LIFE }),
      refused: (visit, state) => linkPage(visit, 'recovery', state),
    },
  }),
];

export const linkRoutes: Route[] = [...activationRoutes, ...recoveryRoutes];
