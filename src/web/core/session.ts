import { promisify } from 'node:util';
import type { Request, RequestHandler } from 'express';
import expressSession from 'express-session';
import type { Instant } from '../../common/dates';
import type { FormValues } from '../../common/forms';
import type { Platform } from '../../platform/platform';
import { generatedSecret } from '../../platform/secrets';
import { DatabaseSessionStore, SESSION_LIFETIME } from '../../platform/sessions';

export const SESSION_COOKIE = 'jarmok_session';

export interface SessionContent {
  cartId?: number;
  accountId?: number;
  signedInAt?: Instant;
  /** What an unfinished sign-up or sign-in must remember between its steps. */
  pending?: FormValues;
  changedAt?: Instant;
}

export interface Session {
  readonly id: string;
  readonly content: Readonly<SessionContent>;
  /** Stores the change. The first one begins the session and sets its cookie. */
  change(changes: SessionContent): Promise<void>;
  /** Starts again under a new id, with only this content. */
  renew(content: SessionContent): Promise<void>;
  end(): Promise<void>;
}

export async function createSessionMiddleware(platform: Platform): Promise<RequestHandler> {
  const isSecure = platform.env.baseUrl.startsWith('https:');
  const middleware = expressSession({
    name: SESSION_COOKIE,
    secret: await generatedSecret(platform.db, 'session'),
    store: new DatabaseSessionStore(platform),
    resave: false,
    saveUninitialized: false,
    proxy: isSecure,
    cookie: { httpOnly: true, sameSite: 'lax', secure: isSecure, maxAge: SESSION_LIFETIME },
  });
  return (request, response, next) => {
    // BASE_URL says that visitors come over TLS, whether or not the proxy in front says so too.
    if (isSecure) request.headers['x-forwarded-proto'] = 'https';
    middleware(request, response, next);
  };
}

export function sessionOf(request: Request, platform: Platform): Session {
  const call = (step: 'save' | 'regenerate' | 'destroy'): Promise<unknown> =>
    promisify(request.session[step].bind(request.session))();

  async function change(changes: SessionContent): Promise<void> {
    Object.assign(request.session, changes, { changedAt: platform.clock.now() });
    request.session.touch();
    // Saved before the answer leaves, or the browser's next request could overtake it.
    await call('save');
  }

  return {
    get id() {
      return request.sessionID;
    },
    get content() {
      return (request.session as SessionContent | undefined) ?? {};
    },
    change,
    async renew(content) {
      await call('regenerate');
      await change(content);
    },
    async end() {
      await call('destroy');
      request.res?.clearCookie(SESSION_COOKIE);
    },
  };
}
