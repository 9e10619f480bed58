import type { FormState, FormValues } from '../../common/forms';
import { OWN_ACCESS_PATH } from '../../common/office-access';
import { PATHS, withQuery } from '../../common/paths';
import { say } from '../../common/phrases';
import { Refusal } from '../../common/refusal';
import { STAFF_ROLES, hasAnyRole } from '../../common/roles';
import { shorten } from '../../common/text';
import { type Outage, outageOf } from '../../platform/outages';
import type { RefusalJson } from '../api/shapes';
import { errorPage, isStaffInOffice } from '../layout/error-page';
import { redirectMissingPage } from '../redirects/missing-page';
import { FACTOR_REQUIRED } from './guards';
import { type Reply, json, redirect } from './reply';
import { describeRequest } from './request-ids';
import { type Visit, isCall } from './visit';

/** Staff are told the cause instead, since they can have it put right. */
const SHOPPERS_PHRASES: Record<Outage, string> = {
  busy: 'errors.busy',
  disk: 'errors.cannotSave',
  database: 'errors.unavailable',
};
const RETRY_AFTER_SECONDS = 10;
/** What fits one line on a phone. */
const LONGEST_FILE_NAME = 24;

function translateFields(visit: Visit, refusal: Refusal): Record<string, string> {
  const entries = Object.entries(refusal.fields);
  return Object.fromEntries(entries.map(([name, phrase]) => [name, say(visit.t, phrase)]));
}

function refusalJson(visit: Visit, refusal: Refusal): RefusalJson {
  const message = say(visit.t, refusal.phrase);
  const fields = translateFields(visit, refusal);
  const errors = Object.values(fields);
  return { code: refusal.code, message, errors: errors.length > 0 ? errors : [message], fields };
}

export function withoutPasswords(values: FormValues): FormValues {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !/password/i.test(name)));
}

/** The form as it was posted, with what is wrong with it. */
export function refusedForm(visit: Visit, refusal: Refusal): FormState {
  const { message, fields } = refusalJson(visit, refusal);
  const files = visit.files.flatMap(({ field, name, keptAs: token }) =>
    token
      ? [
          {
            field,
            token,
            label: visit.t('errors.keptFile', { name: shorten(name, LONGEST_FILE_NAME) }),
          },
        ]
      : [],
  );
  const state = { action: visit.path, values: withoutPasswords(visit.body), message, fields };
  return files.length > 0 ? { ...state, files } : state;
}

/** An unexpected error is logged, and unless it is an outage, the visitor is told only `phrase`. */
export function asRefusal(visit: Visit, error: unknown, phrase = 'errors.server'): Refusal {
  if (error instanceof Refusal) return error;
  visit.shop.log.error({ err: error, ...describeRequest(visit.request) }, 'request failed');
  const outage = outageOf(error);
  if (!outage) return new Refusal(500, 'server_error', phrase);
  const response = visit.request.res;
  if (!response?.headersSent) response?.setHeader('Retry-After', RETRY_AFTER_SECONDS);
  const explanation = hasAnyRole(visit.account?.roles ?? [], STAFF_ROLES)
    ? `errors.outage.${outage}`
    : SHOPPERS_PHRASES[outage];
  return new Refusal(503, outage === 'busy' ? 'busy' : 'unavailable', explanation);
}

export async function replyToError(visit: Visit, error: unknown): Promise<Reply> {
  const refusal = asRefusal(visit, error);
  if (isCall(visit)) return json(refusalJson(visit, refusal), refusal.status);
  if (refusal.code === FACTOR_REQUIRED) return redirect(visit.href(OWN_ACCESS_PATH));
  const isMissingPage = refusal.status === 404 && !isStaffInOffice(visit);
  const moved = isMissingPage && (await redirectMissingPage(visit));
  if (moved) return moved;
  if (refusal.status !== 401) return errorPage(visit, refusal);
  const returnTo = visit.request.method === 'GET' ? visit.href(visit.url) : undefined;
  return redirect(visit.href(withQuery(PATHS.signIn, { r: returnTo })));
}
