/** One form, one effect: a repeat of a sending changes nothing, and gets the first one's answer. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Instant, MINUTE, SECOND } from '../../common/dates';
import { conflict, invalid } from '../../common/refusal';
import {
  type Sending,
  claimSending,
  findSending,
  releaseSending,
  settleSending,
} from '../../platform/form-sendings';
import { afterCommit, transact } from '../../platform/platform';
import type { Shop } from '../../shop/shop';
import { type Notice, type Reply, redirect } from './reply';
import { type SessionContent, sessionOf } from './session';
import { type Visit, isCall, referringPage } from './visit';

const KEY_FORMAT = /^.{16,200}$/;
const LONGEST_WAIT = MINUTE;
const PAUSE_MS = 40;
/** Whoever repeats this soon has not seen the first answer. A later repeat is told what it is. */
const DOUBLE_TAP = 10 * SECOND;
const ALREADY_SENT: Notice = { phrase: 'errors.alreadySent', tone: 'warning' };

export interface Change<Result> {
  /** The key is spent before the action, which has no transaction around it. */
  isInSteps: boolean;
  act(visit: Visit): Promise<Result>;
  answer(result: Result): Reply | Promise<Reply>;
}

interface Outcome {
  at: Instant;
  reply?: Reply;
  /** A session that the change began. Its cookie was in the answer that the browser gave up. */
  session?: { id: string; content: SessionContent };
}

/** A script's form is sent many times from one page, so a call names its key in a header. */
function keyOf(visit: Visit): string | undefined {
  const key = isCall(visit) ? visit.request.get('Idempotency-Key') : visit.formKey;
  if (key && !KEY_FORMAT.test(key)) throw invalid('bad_key', 'errors.badKey');
  return key;
}

function begunSession({ session }: Visit): string | undefined {
  return session.content.changedAt ? session.id : undefined;
}

/** A page's key is random, and outlasts a change of session. Two programs may well choose one. */
function sendingOf(visit: Visit): Sending | undefined {
  const given = keyOf(visit);
  if (!given) return undefined;
  const key = isCall(visit) ? `${visit.account?.id ?? begunSession(visit)} ${given}` : given;
  const files = visit.files.map(({ field, digest }) => [field, digest]);
  return { key, secret: JSON.stringify([key, visit.url, visit.body, files]) };
}

/** Neither the session nor a removed file could be rolled back, so both wait for the commit. */
export function inTransaction(visit: Visit, inner: Shop): Visit {
  const { files } = inner;
  inner.files = { ...files, remove: (key) => afterCommit(inner, () => files.remove(key)) };
  return { ...visit, shop: inner, session: sessionOf(visit.request, inner) };
}

/** Nothing, if the sending was claimed before. */
async function actFirst<Result>(
  visit: Visit,
  change: Change<Result>,
  sending?: Sending,
): Promise<{ result: Result } | undefined> {
  if (!change.isInSteps) {
    return transact(visit.shop, async (shop) => {
      if (sending && !(await claimSending(shop, sending))) return undefined;
      return { result: await change.act(inTransaction(visit, shop)) };
    });
  }
  if (sending && !(await claimSending(visit.shop, sending))) return undefined;
  try {
    return { result: await change.act(visit) };
  } catch (error) {
    if (sending) await releaseSending(visit.shop, sending).catch(warnOf(visit));
    throw error;
  }
}

function warnOf({ shop }: Visit): (error: unknown) => void {
  return (err) => shop.log.warn({ err }, "a form's outcome was not noted");
}

async function answerFirst(
  visit: Visit,
  sending: Sending,
  answer: () => Reply | Promise<Reply>,
  earlierSession: string | undefined,
): Promise<Reply> {
  const { shop } = visit;
  let reply: Reply | undefined;
  try {
    reply = await answer();
    return reply;
  } finally {
    const id = begunSession(visit);
    const outcome: Outcome = {
      at: shop.clock.now(),
      reply: typeof reply?.body === 'string' ? reply : undefined,
      session: id && id !== earlierSession ? { id, content: visit.session.content } : undefined,
    };
    const isRefused = reply && reply.status >= 400;
    const noting = isRefused
      ? releaseSending(shop, sending)
      : settleSending(shop, sending, outcome);
    await noting.catch(warnOf(visit));
  }
}

async function answerRepeat(visit: Visit, { at, reply, session }: Outcome): Promise<Reply> {
  const isDoubleTap = visit.shop.clock.now() - at < DOUBLE_TAP;
  if (isDoubleTap && session && session.id !== visit.session.id) {
    const { cartId, source, accountId, signedInAt, pending } = session.content;
    await visit.session.renew({ cartId, source, accountId, signedInAt, pending });
  }
  if (reply && (isDoubleTap || isCall(visit))) return reply;
  if (isCall(visit)) throw conflict('already_sent', ALREADY_SENT.phrase);
  return redirect(reply?.headers.Location ?? referringPage(visit), ALREADY_SENT);
}

/** Nothing, if the first request was refused meanwhile. One that never ends has no reply. */
export async function awaitOutcome<Noted = Outcome>(
  { shop }: Visit,
  sending: Sending,
): Promise<Noted | { at: Instant } | undefined> {
  const started = performance.now();
  for (;;) {
    const first = await findSending<Noted>(shop, sending);
    if (!first || first.outcome) return first?.outcome;
    const waited = Math.max(shop.clock.now() - first.sentAt, performance.now() - started);
    if (waited >= LONGEST_WAIT) return { at: first.sentAt };
    await sleep(PAUSE_MS);
  }
}

/** For a request that has lost its sign-in, perhaps to the very form that it repeats. */
export async function answerIfRepeat(visit: Visit): Promise<Reply | undefined> {
  const sending = sendingOf(visit);
  const outcome = sending && (await awaitOutcome(visit, sending));
  return outcome && answerRepeat(visit, outcome);
}

/** Without a key, as from a program or a page that all visitors share, it simply acts. */
export async function changeOnce<Result>(visit: Visit, change: Change<Result>): Promise<Reply> {
  const sending = sendingOf(visit);
  const earlierSession = begunSession(visit);
  for (;;) {
    const first = await actFirst(visit, change, sending);
    if (first) {
      const answer = (): Reply | Promise<Reply> => change.answer(first.result);
      return sending ? answerFirst(visit, sending, answer, earlierSession) : answer();
    }
    const outcome = sending && (await awaitOutcome(visit, sending));
    if (outcome) return answerRepeat(visit, outcome);
  }
}
