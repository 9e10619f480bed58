import type { Configuration, IDToken } from 'openid-client';
import { quoting } from '../common/service-faults';
import { describeError } from '../platform/log';
import { ServiceFailure } from './http';
import {
  type SocialProfile,
  type SocialService,
  profileEmail,
  profileName,
} from './social-sign-in';

export interface GoogleAccess {
  issuerUrl: string;
  clientId: string;
  clientSecret: string;
}

const TIMEOUT_SECONDS = 15;

async function discover({
  issuerUrl,
  clientId,
  clientSecret,
}: GoogleAccess): Promise<Configuration> {
  const { discovery, allowInsecureRequests } = await import('openid-client');
  const execute = issuerUrl.startsWith('http:') ? [allowInsecureRequests] : [];
  return discovery(new URL(issuerUrl), clientId, clientSecret, undefined, {
    execute,
    timeout: TIMEOUT_SECONDS,
  });
}

function profileOf(claims: IDToken): SocialProfile {
  const email = profileEmail.parse(claims.email);
  // Google once verified any other address, which may have changed hands since.
  const isHostedByGoogle = Boolean(email?.endsWith('@gmail.com') || claims.hd);
  return {
    subject: claims.sub,
    email,
    ownsEmail: claims.email_verified === true && isHostedByGoogle,
    firstName: profileName.parse(claims.given_name),
    lastName: profileName.parse(claims.family_name),
  };
}

function fail(error: unknown): never {
  throw new ServiceFailure('Google', quoting('no usable answer', describeError(error)));
}

export function googleSignIn(access: GoogleAccess): SocialService {
  return {
    async authorizationUrl({ redirectUri, state, verifier }) {
      const { buildAuthorizationUrl, calculatePKCECodeChallenge } = await import('openid-client');
      return buildAuthorizationUrl(await discover(access).catch(fail), {
        redirect_uri: redirectUri,
        scope: 'openid email profile',
        state,
        code_challenge: await calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      }).href;
    },

    async fetchProfile({ redirectUri, state, verifier }, answer) {
      const { authorizationCodeGrant } = await import('openid-client');
      const checks = { expectedState: state, pkceCodeVerifier: verifier, idTokenExpected: true };
      const address = new URL(`${redirectUri}?${answer.toString()}`);
      const configuration = await discover(access).catch(fail);
      const tokens = await authorizationCodeGrant(configuration, address, checks).catch(fail);
      return profileOf(tokens.claims() ?? fail('no ID token'));
    },
  };
}
