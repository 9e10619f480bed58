import { promisify } from 'node:util';
import type { Request, RequestHandler } from 'express';
import expressSession from 'express-session';
import type { OrderSource } from '../../common/campaigns';
import { type Instant, MINUTE } from '../../common/dates';
import type { FormValues } from '../../common/forms';
import { outageOf } from '../../platform/outages';
import { type Platform, afterCommit } from '../../platform/platform';
import { generatedSecret } from '../../platform/secrets';
import { DatabaseSessionStore, SESSION_LIFETIME } from '../../platform/sessions';
import { judgeSignIn } from '../../shop/sign-in';
import { forgetAhead, isAhead } from './ahead';
import { logRefusal } from './guards';
import { cookieFor, isSecureSite, ownCookie } from './security-headers';

export const SESSION_COOKIE = 'jarmok_session';

/** A sign-in seen more lately than this is not judged again, so few page views write. */
const JUDGED_EVERY = 5 * MINUTE;

export interface SessionContent {
  cartId?: number;
  /** The campaign in the address of the page where the cart was filled. */
  source?: OrderSource;
  accountId?: number;
  signedInAt?: Instant;
  /** When the sign-in was last known to be in use. */
  seenAt?: Instant;
  /** What an unfinished sign-up or sign-in must remember between its steps. */
  pending?: FormValues;
  /** Whose sign-in has run out in this browser. A form sent meanwhile is held for them. */
  lapsedAccountId?: number;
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

async function endStaleSignIn(request: Request, platform: Platform): Promise<void> {
  const session = sessionOf(request, platform);
  const { accountId, signedInAt = 0, seenAt = 0 } = session.content;
  const now = platform.clock.now();
  if (!accountId || Math.abs(now - seenAt) < JUDGED_EVERY) return;
  const isSaving = request.method !== 'GET';
  const standing = await judgeSignIn(platform, { accountId, signedInAt, seenAt }, isSaving);
  if (standing === 'over') await session.renew({ lapsedAccountId: accountId });
  if (standing !== 'watched' || isAhead(request)) return;
  // Staff must still be able to look while nothing can be saved.
  await session.change({ seenAt: now }).catch((error: unknown) => {
    if (!outageOf(error)) throw error;
  });
}

export async function createSessionMiddleware(platform: Platform): Promise<RequestHandler> {
  const isSecure = isSecureSite(platform.env.baseUrl);
  const { name, options } = ownCookie(SESSION_COOKIE, isSecure);
  const middleware = expressSession({
    name,
    secret: await generatedSecret(platform.db, 'session'),
    store: new DatabaseSessionStore(platform),
    resave: false,
    saveUninitialized: false,
    proxy: isSecure,
    cookie: { ...options, maxAge: SESSION_LIFETIME },
  });
  return (request, response, next) => {
    // BASE_URL says that visitors come over TLS, whether or not the proxy in front says so too.
    if (isSecure) request.headers['x-forwarded-proto'] = 'https';
    response.once('finish', () =>
      logRefusal(platform.log, response, sessionOf(request, platform).content.accountId),
    );
    middleware(request, response, (error: unknown) => {
      if (error) next(error);
      else endStaleSignIn(request, platform).then(() => next(), next);
    });
  };
}

/** A class, since the getters of a plain object would keep each request until a full collection. */
class RequestSession implements Session {
  constructor(
    private readonly request: Request,
    private readonly platform: Platform,
  ) {}

  get id(): string {
    return this.request.sessionID;
  }

  get content(): SessionContent {
    return (this.request.session as SessionContent | undefined) ?? {};
  }

  private async call(step: 'save' | 'regenerate' | 'destroy'): Promise<void> {
    const { session } = this.request;
    await promisify(session[step].bind(session))();
  }

  change = async (changes: SessionContent): Promise<void> => {
    const { request, platform } = this;
    Object.assign(request.session, changes, { changedAt: platform.clock.now() });
    request.session.touch();
    // Saved before the answer leaves, or the browser's next request could overtake it.
    await afterCommit(platform, () => this.call('save'));
  };

  renew = (content: SessionContent): Promise<void> =>
    afterCommit(this.platform, async () => {
      forgetAhead(this.request.res);
      await this.call('regenerate');
      await this.change({ ...content, seenAt: this.platform.clock.now() });
    });

  end = (): Promise<void> =>
    afterCommit(this.platform, async () => {
      const response = this.request.res;
      forgetAhead(response);
      await this.call('destroy');
      const { name, options } = cookieFor(response, SESSION_COOKIE);
      response?.clearCookie(name, options);
    });
}

export function sessionOf(request: Request, platform: Platform): Session {
  return new RequestSession(request, platform);
}
