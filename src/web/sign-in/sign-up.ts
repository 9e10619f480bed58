import { z } from 'zod';
import { SignUpPage } from '../../../views/sign-in/SignUpPage';
import { email } from '../../common/fields';
import { type FormState, blankForm } from '../../common/forms';
import { PATHS, withQuery } from '../../common/paths';
import { SIGNED_UP_LIFE } from '../../common/toast-lives';
import { randomToken } from '../../platform/tokens';
import {
  type SignUpOutcome,
  hashChosenPassword,
  newPassword,
  startSignUp,
} from '../../shop/sign-in';
import { form } from '../core/form';
import { type Notice, type Reply, json, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { MAIL_LIMIT, NOT_REPEATED, isRepeated, mobileNumber, passwordRepeat } from './fields';
import { intentOf } from './intent';
import { keepPending } from './pending';
import { offeredProviders } from './social-services';

interface SignUpInput {
  username: string;
  phone: string;
  password: string;
}

const ANSWERS: Record<SignUpOutcome, { status: number; phrase: string }> = {
  registered: { status: 201, phrase: 'sign-in.signUp.sent' },
  activation_resent: { status: 202, phrase: 'sign-in.signUp.resent' },
};

function schema({ viewer }: Visit): z.ZodType<SignUpInput> {
  return z
    .object({
      username: email(),
      phone: mobileNumber(viewer.country),
      password: newPassword(),
      passwordRepeat,
    })
    .refine(isRepeated, { ...NOT_REPEATED, error: 'sign-in.signUp.mismatch' });
}

function signUpPage(visit: Visit, state: FormState = blankForm()): Promise<Reply> {
  const props = {
    state,
    intent: intentOf(visit),
    providers: offeredProviders(visit.shop.settings),
  };
  return page(visit, SignUpPage, props, {
    title: visit.t('sign-in.signUp.title'),
    path: PATHS.signUp,
  });
}

async function signUp(
  visit: Visit,
  { username, phone, password }: SignUpInput,
): Promise<SignUpOutcome> {
  const { r, type, ref } = intentOf(visit);
  const browserKey = randomToken();
  const outcome = await startSignUp(visit.shop, {
    email: username,
    phone,
    passwordHash: await hashChosenPassword(visit.shop, password),
    language: visit.language,
    referralCode: ref,
    browserKey,
    type,
  });
  await keepPending(visit, { signUp: { email: username, browserKey, r } });
  return outcome;
}

function noticeOf(outcome: SignUpOutcome): Notice {
  const { phrase } = ANSWERS[outcome];
  return outcome === 'registered' ? { phrase, life: SIGNED_UP_LIFE } : { phrase, tone: 'info' };
}

function signInAddress(visit: Visit): string {
  const { r, type } = intentOf(visit);
  return visit.href(withQuery(PATHS.signIn, { r, type }));
}

export const signUpRoutes: Route[] = [
  get(PATHS.signUp, PUBLIC, (visit) =>
    visit.account ? redirect(signInAddress(visit)) : signUpPage(visit),
  ),
  ...form({
    ...PUBLIC,
    limit: MAIL_LIMIT,
    schema,
    runs: 'in-steps',
    act: signUp,
    page: {
      path: PATHS.signUp,
      done: (visit, outcome) => redirect(signInAddress(visit), noticeOf(outcome)),
      refused: signUpPage,
    },
    call: {
      path: '/api/security/signup',
      done(visit, code) {
        const { status, phrase } = ANSWERS[code];
        return json({ code, message: visit.t(phrase), errors: [] }, status);
      },
    },
  }),
];
