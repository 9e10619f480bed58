import type { FormState } from '../../common/forms';
import { PATHS, withQuery } from '../../common/paths';
import { say } from '../../common/phrases';
import { Refusal, type RefusalJson } from '../../common/refusal';
import { isBusy } from '../../platform/database';
import { errorPage } from '../layout/error-page';
import { redirectMissingPage } from '../redirects/missing-page';
import { type Reply, json, redirect } from './reply';
import { describeRequest } from './request-ids';
import { type Visit, isCall } from './visit';

function translateFields(visit: Visit, refusal: Refusal): Record<string, string> {
  const entries = Object.entries(refusal.fields);
  return Object.fromEntries(entries.map(([name, phrase]) => [name, say(visit.t, phrase)]));
}

export function refusalJson(visit: Visit, refusal: Refusal): RefusalJson {
  const message = say(visit.t, refusal.phrase);
  const fields = translateFields(visit, refusal);
  const errors = Object.values(fields);
  return { code: refusal.code, message, errors: errors.length > 0 ? errors : [message], fields };
}

/** The form as it was posted, with what is wrong with it. */
export function refusedForm(visit: Visit, refusal: Refusal): FormState {
  const { message, fields } = refusalJson(visit, refusal);
  const values = Object.entries(visit.body).filter(([name]) => !/password/i.test(name));
  return { action: visit.path, values: Object.fromEntries(values), message, fields };
}

/** An unexpected error is logged, and the visitor is told only `phrase`. */
export function asRefusal(visit: Visit, error: unknown, phrase = 'errors.server'): Refusal {
  if (error instanceof Refusal) return error;
  visit.shop.log.error({ err: error, ...describeRequest(visit.request) }, 'request failed');
  return isBusy(error)
    ? new Refusal(503, 'busy', 'errors.busy')
    : new Refusal(500, 'server_error', phrase);
}

export async function replyToError(visit: Visit, error: unknown): Promise<Reply> {
  const refusal = asRefusal(visit, error);
  if (isCall(visit)) return json(refusalJson(visit, refusal), refusal.status);
  const moved = refusal.status === 404 && (await redirectMissingPage(visit));
  if (moved) return moved;
  if (refusal.status !== 401) return errorPage(visit, refusal);
  const returnTo = visit.request.method === 'GET' ? visit.href(visit.url) : undefined;
  return redirect(visit.href(withQuery(PATHS.signIn, { r: returnTo })));
}
