import { localPath } from '../../common/markets';
import { PATHS, withQuery } from '../../common/paths';
import { found } from '../../common/refusal';
import { PROVIDER_NAMES, SOCIAL_PROVIDERS, type SocialProvider } from '../../common/security';
import { isSameSecret, randomToken } from '../../platform/tokens';
import { ServiceFailure } from '../../providers/http';
import type { Handshake, SocialProfile } from '../../providers/social-sign-in';
import { admitSocialProfile } from '../../shop/sign-in';
import { type Reply, redirect } from '../core/reply';
import { type Route, type RouteOptions, get } from '../core/route';
import type { Visit } from '../core/visit';
import { enter } from './enter';
import { intentOf } from './intent';
import { type Pending, keepPending, pendingOf } from './pending';
import { socialService } from './social-services';

type Trip = NonNullable<Pending['trip']>;

const OPTIONS: RouteOptions = { access: 'public', limit: { times: 60, seconds: 600 } };

/** The same in every language, as the service wants each return address registered. */
function returnPath(provider: SocialProvider): string {
  return `/connect/${provider}/check`;
}

function handshakeOf({ shop }: Visit, { provider, state, verifier }: Trip): Handshake {
  return { redirectUri: shop.env.baseUrl + returnPath(provider), state, verifier };
}

function backTo(path: string, trip: Omit<Trip, 'state' | 'verifier'>, faultKey?: string): Reply {
  const address = localPath(trip.language, withQuery(path, trip.intent));
  const values = { provider: PROVIDER_NAMES[trip.provider] };
  return redirect(
    address,
    faultKey ? { phrase: { key: faultKey, values }, tone: 'danger' } : undefined,
  );
}

function explainFailure(visit: Visit, trip: Trip, error: unknown): Reply {
  if (!(error instanceof ServiceFailure)) throw error;
  visit.shop.log.warn({ err: error }, 'social sign-in failed');
  return backTo(PATHS.signIn, trip, 'sign-in.social.failed');
}

async function leave(visit: Visit, provider: SocialProvider): Promise<Reply> {
  const service = found(socialService(visit.shop.settings, provider));
  const secrets = { state: randomToken(), verifier: randomToken() + randomToken() };
  const trip = { provider, ...secrets, language: visit.language, intent: intentOf(visit) };
  await keepPending(visit, { trip });
  return service.authorizationUrl(handshakeOf(visit, trip)).then(
    (address) => redirect(address),
    (error: unknown) => explainFailure(visit, trip, error),
  );
}

async function admit(visit: Visit, trip: Trip, profile: SocialProfile): Promise<Reply> {
  const { provider, language, intent } = trip;
  const browserKey = randomToken();
  const context = { language, browserKey, type: intent.type, referralCode: intent.ref };
  const outcome = await admitSocialProfile(visit.shop, provider, profile, context);
  if (outcome.kind === 'no_email') return backTo(PATHS.signUp, trip, 'sign-in.social.noEmail');
  if (outcome.kind === 'known') {
    return redirect(await enter(visit, outcome.accountId, intent, language));
  }
  const { email } = outcome;
  const join = { provider, subject: profile.subject, email, since: visit.shop.clock.now() };
  const signUp = { email, browserKey, r: intent.r };
  await keepPending(visit, outcome.kind === 'needs_owner' ? { join } : { signUp });
  return backTo(PATHS.signIn, trip);
}

async function comeBack(visit: Visit, provider: SocialProvider): Promise<Reply> {
  const service = found(socialService(visit.shop.settings, provider));
  const answer = new URL(visit.url, visit.shop.env.baseUrl).searchParams;
  const { trip } = pendingOf(visit);
  if (trip?.provider !== provider || !isSameSecret(trip.state, answer.get('state') ?? '')) {
    return backTo(
      PATHS.signIn,
      { provider, language: visit.language, intent: {} },
      'sign-in.social.failed',
    );
  }
  await keepPending(visit, { trip: undefined });
  if (!answer.has('code')) return backTo(PATHS.signIn, trip, 'sign-in.social.failed');
  return service.fetchProfile(handshakeOf(visit, trip), answer).then(
    (profile) => admit(visit, trip, profile),
    (error: unknown) => explainFailure(visit, trip, error),
  );
}

export const socialRoutes: Route[] = SOCIAL_PROVIDERS.flatMap((provider) => [
  get(`/connect/${provider}`, OPTIONS, (visit) => leave(visit, provider)),
  get(returnPath(provider), OPTIONS, (visit) => comeBack(visit, provider)),
]);
