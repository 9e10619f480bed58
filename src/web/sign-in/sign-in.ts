import { z } from 'zod';
import { SignInPage } from '../../../views/sign-in/SignInPage';
import { requiredText } from '../../common/fields';
import { type FormState, blankForm } from '../../common/forms';
import { PATHS } from '../../common/paths';
import { Refusal, invalid } from '../../common/refusal';
import { PROVIDER_NAMES } from '../../common/security';
import { checkPassword, typedPassword } from '../../shop/sign-in';
import { findCredentials } from '../../shop/customers';
import { form } from '../core/form';
import { networkOf } from '../core/rate-limits';
import { type Reply, json, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { enter } from './enter';
import { intentOf } from './intent';
import { hasSignedInHere } from './known-browser';
import { pendingOf } from './pending';
import { offeredProviders } from './social-services';

const CALL_PATH = '/api/security/signin';
const schema = z.object({ username: requiredText(254), password: typedPassword() });

/** What this browser has left unfinished, in words, and the address that it concerns. */
async function unfinishedStep(visit: Visit): Promise<{ email: string; note: string } | undefined> {
  const { join, signUp } = pendingOf(visit);
  if (join) {
    const values = { email: join.email, provider: PROVIDER_NAMES[join.provider] };
    return { email: join.email, note: visit.t('sign-in.social.confirm', values) };
  }
  const account = signUp && (await findCredentials(visit.shop, { email: signUp.email }));
  if (!account || account.activated_at) return undefined;
  return {
    email: account.email,
    note: visit.t('sign-in.signIn.awaitsLink', { email: account.email }),
  };
}

async function signInPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const step = await unfinishedStep(visit);
  const props = {
    state: refused ?? blankForm({ username: step?.email ?? visit.account?.email }),
    intent: intentOf(visit),
    providers: offeredProviders(visit.shop.settings),
    note: step?.note,
  };
  return page(visit, SignInPage, props, { title: visit.t('sign-in.signIn.title'), noIndex: true });
}

async function signIn(
  visit: Visit,
  { username, password }: z.infer<typeof schema>,
): Promise<string> {
  const email = username.toLowerCase();
  const isReturning = await hasSignedInHere(visit, email);
  const source = isReturning ? 'returning' : { network: networkOf(visit.request) };
  const account = await checkPassword(visit.shop, { email, password, source });
  if (account?.activated_at) return enter(visit, account.id, intentOf(visit));

  const code = account ? 'not_activated' : 'unauthorized';
  const phrase = account ? 'sign-in.signIn.notActivated' : 'sign-in.signIn.wrong';
  // On a page a 401 would lead to an empty sign-in form.
  throw visit.path.startsWith('/api/') ? new Refusal(401, code, phrase) : invalid(code, phrase);
}

export const signInRoutes: Route[] = [
  get(PATHS.signIn, PUBLIC, (visit) => {
    const { r, type } = intentOf(visit);
    const hasNothingToDo = visit.account && !type && !pendingOf(visit).join;
    return hasNothingToDo ? redirect(r ?? visit.href(PATHS.account)) : signInPage(visit);
  }),
  ...form({
    ...PUBLIC,
    schema,
    runs: 'every-time',
    act: signIn,
    page: { path: PATHS.signIn, done: (_visit, target) => redirect(target), refused: signInPage },
    call: { path: CALL_PATH, done: (_visit, target) => json({ success: true, redirect: target }) },
  }),
];
