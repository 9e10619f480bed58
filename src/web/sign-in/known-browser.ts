import { createHmac } from 'node:crypto';
import { parse } from 'cookie';
import { DAY } from '../../common/dates';
import { generatedSecret } from '../../platform/secrets';
import { isSameSecret } from '../../platform/tokens';
import { cookieFor } from '../core/security-headers';
import type { Visit } from '../core/visit';

/** Holds a mark for each account that has signed in here. It names none, and signs nobody in. */
const COOKIE = 'jarmok_browser';
const MOST_MARKS = 8;
/** As long as browsers keep any cookie. */
const LIFETIME = 400 * DAY;

async function markOf({ shop }: Visit, email: string): Promise<string> {
  const secret = await generatedSecret(shop.db, 'browser');
  return createHmac('sha256', secret).update(email).digest('hex').slice(0, 32);
}

function marksOf({ request }: Visit): string[] {
  const { name } = cookieFor(request.res, COOKIE);
  return parse(request.headers.cookie ?? '')[name]?.split('.') ?? [];
}

export async function hasSignedInHere(visit: Visit, email: string): Promise<boolean> {
  const mark = await markOf(visit, email);
  return marksOf(visit).some((each) => isSameSecret(each, mark));
}

export async function rememberBrowser(visit: Visit, email: string): Promise<void> {
  const marks = new Set([await markOf(visit, email), ...marksOf(visit)]);
  const { name, options } = cookieFor(visit.request.res, COOKIE);
  const value = [...marks].slice(0, MOST_MARKS).join('.');
  visit.request.res?.cookie(name, value, { ...options, maxAge: LIFETIME });
}
