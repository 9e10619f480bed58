import { createHmac } from 'node:crypto';
import { parse } from 'cookie';
import type { Request, Response } from 'express';
import { z } from 'zod';
import { MINUTE } from '../../common/dates';
import { isSameSecret } from '../../platform/tokens';
import { TONES } from '../../ui/tone';
import type { Notice } from './reply';
import { cookieFor } from './security-headers';

/** A cookie of its own carries a notice over a redirect, because a page view writes no session. */
export const NOTICE_COOKIE = 'jarmok_notice';

const stored = z.object({
  phrase: z.union([
    z.string(),
    z.object({
      key: z.string(),
      values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
    }),
  ]),
  tone: z.enum(TONES).optional(),
  life: z.number().optional(),
});

function seal(text: string, secret: string): string {
  return createHmac('sha256', secret).update(text).digest('hex').slice(0, 32);
}

export function leaveNotice(response: Response, notice: Notice, secret: string): void {
  const text = Buffer.from(JSON.stringify(notice)).toString('base64url');
  const { name, options } = cookieFor(response, NOTICE_COOKIE);
  response.cookie(name, `${text}.${seal(text, secret)}`, { ...options, maxAge: MINUTE });
}

export function takeNotice(request: Request, secret: string): Notice | undefined {
  const { name, options } = cookieFor(request.res, NOTICE_COOKIE);
  const cookie = parse(request.headers.cookie ?? '')[name];
  if (!cookie) return undefined;
  request.res?.clearCookie(name, options);
  const [text = '', givenSeal = ''] = cookie.split('.');
  if (!isSameSecret(givenSeal, seal(text, secret))) return undefined;
  return stored.safeParse(JSON.parse(Buffer.from(text, 'base64url').toString())).data;
}
