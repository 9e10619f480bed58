/** What a post leaves for a later GET: its answer, or the form itself when its sign-in had run out. */
import { type FormValues, KEPT_FILES } from '../../common/forms';
import { PATHS, withQuery } from '../../common/paths';
import { type FieldErrors, Refusal, notSignedIn } from '../../common/refusal';
import { isKeySpent } from '../../platform/form-sendings';
import { writeInPassing } from '../../platform/passing-writes';
import { keepNote, readNote } from '../../platform/sealed-notes';
import { randomToken } from '../../platform/tokens';
import { findActiveAccount } from '../../shop/customers';
import { folderOf } from './body';
import { isFormRefusal } from './form';
import { withFormKey } from './form-keys';
import { checkAccess } from './guards';
import { LARGEST_KEPT, keepFiles, restoreFiles } from './kept-files';
import { answerIfRepeat } from './once';
import { isAnonymous } from './page-cache';
import { withoutPasswords } from './refusals';
import { type Reply, redirect, withStatus } from './reply';
import type { Route } from './route';
import { KEPT_PAGE, type Visit, accountOf, referringPage, withKeptPage } from './visit';

interface HeldForm extends Pick<Visit, 'path' | 'url' | 'params' | 'query'> {
  body: FormValues;
  faults: FieldErrors;
}

/** `route` is the path of the route that was posted to. */
type Kept = { route: string } & ({ answer: Reply } | { form: HeldForm });

function secretOf(visit: Visit, token: string): string {
  return `page ${accountOf(visit).id} ${token}`;
}

/** Returns its address: that of the page with the form, which shows once nothing is kept any more. */
async function keep(visit: Visit, kept: Kept): Promise<string> {
  const token = randomToken();
  await keepNote(visit.shop, secretOf(visit, token), kept);
  return withKeptPage(referringPage(visit, PATHS.account), token);
}

/**
 * A browser that may not store the answer to a post shows an error when Back leads to it. So it is
 * sent on to an address that has that answer. During an outage it gets the answer itself.
 */
export async function answerByAddress(visit: Visit, route: Route, reply: Reply): Promise<Reply> {
  const { headers, isShownOnce } = reply;
  const isPage = headers['Content-Type']?.startsWith('text/html') && reply.status < 500;
  const isBrowser = visit.request.headers.accept?.includes('text/html');
  const isLostOnBack = isPage && isBrowser && headers['Cache-Control'] === 'no-store';
  if (!isLostOnBack || isShownOnce || !visit.account) return reply;
  // A note is JSON, which holds text and no bytes.
  const answer = Buffer.isBuffer(reply.body) ? { ...reply, body: reply.body.toString() } : reply;
  const outcome = { reply };
  await writeInPassing(visit.shop, async (shop) => {
    outcome.reply = redirect(await keep({ ...visit, shop }, { route: route.path, answer }));
  });
  return outcome.reply;
}

function toSignIn(visit: Visit, returnTo: string, phrase: string): Reply {
  const address = visit.href(withQuery(PATHS.signIn, { r: returnTo }));
  return redirect(address, { phrase, tone: 'warning' });
}

/** Only for a browser whose sign-in has run out, so that a stranger can store nothing here. */
export async function holdForm(
  lapsed: Visit,
  route: Route,
  read: (visit: Visit) => Promise<void>,
): Promise<Reply> {
  const { lapsedAccountId } = lapsed.session.content;
  const account = lapsedAccountId
    ? await findActiveAccount(lapsed.shop, lapsedAccountId)
    : undefined;
  if (!account && route.actsOnce && !route.upload && !isAnonymous(lapsed.request)) {
    await read(lapsed);
    const repeat = await answerIfRepeat(lapsed);
    if (repeat) return repeat;
  }
  checkAccess(route, account);
  if (!route.showsAgain || (route.upload?.maxBytes ?? 0) > LARGEST_KEPT) {
    return toSignIn(lapsed, referringPage(lapsed, PATHS.account), 'errors.lapsed.notDone');
  }
  const visit = { ...lapsed, account };
  const faults = await read(visit).then(
    () => ({}),
    (error: unknown) => {
      if (!isFormRefusal(error) || error.status === 429) throw error;
      return error.fields;
    },
  );
  await keepFiles(visit, faults);
  const { path, url, params, query, files } = visit;
  const tokens = route.upload && { [KEPT_FILES]: files.map((file) => file.keptAs) };
  const body = { ...withoutPasswords(visit.body), ...tokens };
  const form = { path, url, params, query, body, faults };
  return toSignIn(lapsed, await keep(visit, { route: route.path, form }), 'errors.lapsed.kept');
}

async function showHeldForm(
  current: Visit,
  route: Route,
  { faults, ...posted }: HeldForm,
): Promise<Reply | undefined> {
  const visit = { ...current, ...posted };
  let refusal = new Refusal(409, 'lapsed', 'errors.lapsed.saveAgain', faults);
  try {
    if (route.upload) await restoreFiles(visit, route.upload, folderOf(visit, route.upload));
  } catch (error) {
    if (!isFormRefusal(error)) throw error;
    refusal = error;
  }
  const reply = await route.explain?.(visit, refusal);
  return reply?.status === refusal.status ? withStatus(reply, 200) : reply;
}

export function keptPageToken({ request, query }: Visit): string | undefined {
  const token = query[KEPT_PAGE];
  const isToken = typeof token === 'string' && /^[0-9a-f]{32}$/.test(token);
  return request.method === 'GET' && isToken ? token : undefined;
}

export async function showKeptPage(visit: Visit, token: string, routes: Route[]): Promise<Reply> {
  if (!visit.account) throw notSignedIn();
  const plainPage = withKeptPage(visit.href(visit.url));
  const kept = await readNote<Kept>(visit.shop, secretOf(visit, token));
  const route = routes.find(({ method, path }) => method === 'POST' && path === kept?.route);
  if (!kept || !route) return redirect(plainPage, { phrase: 'errors.pageGone', tone: 'info' });
  checkAccess(route, visit.account);
  if ('answer' in kept) return kept.answer;
  // The token is the form's key too, so Back does not offer the form again once it is saved.
  const isSaved = await isKeySpent(visit.shop, token);
  const reply = isSaved ? undefined : await showHeldForm(visit, route, kept.form);
  return reply ? withFormKey(visit, reply, token) : redirect(plainPage);
}
