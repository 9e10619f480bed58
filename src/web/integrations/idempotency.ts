/** A change that is sent again with its `Idempotency-Key` is not made again, and gets the first answer. */
import { conflict, invalid } from '../../common/refusal';
import {
  type Sending,
  claimSending,
  releaseSending,
  settleSending,
} from '../../platform/form-sendings';
import { sha256 } from '../../platform/tokens';
import { transact } from '../../shop/shop';
import { bearerSecret } from '../core/bearer';
import { awaitOutcome, inTransaction } from '../core/once';
import { type Reply, withHeaders } from '../core/reply';
import type { Visit } from '../core/visit';

const LONGEST_KEY = 255;

interface Change<Result> {
  isInSteps: boolean;
  act(visit: Visit): Promise<Result>;
  /** When this fails the change may stand, so its key stays spent. */
  answer(visit: Visit, result: Result): Promise<Reply>;
}

/** Both are missing when the first request has not come to its end. */
interface Outcome {
  at?: number;
  /** The digest of the method, the address and the body. */
  request?: string;
  reply?: Reply;
}

/** The token's secret seals the answer, so the database and its backups gain no personal data. */
function sendingOf(visit: Visit): Sending | undefined {
  const given = visit.request.get('Idempotency-Key');
  if (!given) return undefined;
  if (given.length > LONGEST_KEY) throw invalid('bad_key', 'admin-integrations.call.longKey');
  const key = `${bearerSecret(visit)} ${given}`;
  return { key, secret: key };
}

/** Some languages write an object's fields in another order each time. */
function inOrder(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function digestOf({ request, url, body }: Visit): string {
  return sha256(JSON.stringify([request.method, url, body], inOrder));
}

function run<Result>(
  visit: Visit,
  isInSteps: boolean,
  change: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  if (isInSteps) return change(visit);
  return transact(visit.shop, (shop) => change(inTransaction(visit, shop)));
}

function replay({ request, reply }: Outcome, digest: string): Reply {
  if (!reply) throw conflict('key_in_use', 'admin-integrations.call.unfinished');
  if (request !== digest) throw conflict('key_reused', 'admin-integrations.call.keyReused');
  return withHeaders(reply, { 'Idempotent-Replayed': 'true' });
}

/** The key, the change and its answer commit together, unless the change runs in steps. */
export async function changeOnceByKey<Result>(
  visit: Visit,
  { isInSteps, act, answer }: Change<Result>,
): Promise<Reply> {
  const sending = sendingOf(visit);
  if (!sending) return run(visit, isInSteps, async (visit) => answer(visit, await act(visit)));
  const request = digestOf(visit);

  const changeIfFirst = async (visit: Visit): Promise<Reply | undefined> => {
    if (!(await claimSending(visit.shop, sending))) return undefined;
    const result = await act(visit).catch(async (error: unknown) => {
      if (isInSteps) await releaseSending(visit.shop, sending);
      throw error;
    });
    const reply = await answer(visit, result);
    await settleSending(visit.shop, sending, { request, reply } satisfies Outcome);
    return reply;
  };

  for (;;) {
    const reply = await run(visit, isInSteps, changeIfFirst);
    if (reply) return reply;
    const outcome = await awaitOutcome<Outcome>(visit, sending);
    if (outcome) return replay(outcome, request);
  }
}
