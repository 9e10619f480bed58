import { z } from 'zod';
import { PasswordPage, type PasswordSectionProps } from '../../../views/sign-in/PasswordSection';
import { type FormState, blankForm } from '../../common/forms';
import { LONGEST_PASSWORD, SECURITY_PATHS } from '../../common/security';
import { MEDIUM_LIFE } from '../../common/toast-lives';
import { changePassword, needsCurrentPassword, newPassword } from '../../shop/sign-in';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { type Route, SIGNED_IN, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { page } from '../layout/page';
import { NOT_REPEATED, isRepeated, passwordRepeat } from './fields';

const CHANGED = 'sign-in.password.changed';

const schema = z
  .object({
    password: newPassword(),
    passwordRepeat,
    currentPassword: z.string().max(LONGEST_PASSWORD).optional(),
  })
  .refine(isRepeated, NOT_REPEATED);

export function passwordSectionProps(
  visit: Visit,
  state: FormState = blankForm(),
): PasswordSectionProps {
  const asksCurrent = needsCurrentPassword(visit.shop, visit.session.content.signedInAt);
  return { email: accountOf(visit).email, asksCurrent, state };
}

function passwordPage(visit: Visit, state?: FormState): Promise<Reply> {
  const meta = { title: visit.t('sign-in.password.title'), noIndex: true };
  return page(visit, PasswordPage, passwordSectionProps(visit, state), meta);
}

export const passwordRoutes: Route[] = [
  get(SECURITY_PATHS.password, SIGNED_IN, (visit) => passwordPage(visit)),
  ...form({
    ...SIGNED_IN,
    schema,
    runs: 'in-steps',
    async act(visit, { password, currentPassword }) {
      const { accountId, cartId, signedInAt } = visit.session.content;
      const proof = { currentPassword, signedInAt };
      await changePassword(visit.shop, accountOf(visit), password, proof);
      // A new id, because a copy of this browser's cookie must end with the other sessions.
      await visit.session.renew({ accountId, cartId, signedInAt });
    },
    page: {
      path: SECURITY_PATHS.password,
      done: (visit) => redirect(visit.href('/moje/udaje'), { phrase: CHANGED, life: MEDIUM_LIFE }),
      refused: passwordPage,
    },
    call: {
      path: '/api/consumer/password',
      done: (visit) => json({ success: true, message: visit.t(CHANGED) }),
    },
  }),
];
