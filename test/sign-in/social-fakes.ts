import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { startFakeService } from '../support/fake-service';

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** Google and Facebook on one port. `approve` stands for the visitor's consent there. */
export async function startSocialFakes() {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const grants = new Map();
  const refused = { status: 400, body: { error: 'invalid_grant' } };

  function idToken(profile) {
    const now = Math.floor(Date.now() / 1000);
    const claims = { iss: service.url, aud: 'shop', iat: now, exp: now + 3600, ...profile };
    const signed = `${encode({ alg: 'RS256' })}.${encode(claims)}`;
    return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
  }

  function findGrant(fields) {
    const grant = grants.get(fields.get('code'));
    const isShop = fields.get('client_id') === 'shop' && fields.get('client_secret') === 'secret';
    return isShop && grant?.asked.get('redirect_uri') === fields.get('redirect_uri') && grant;
  }

  const answers = {
    '/.well-known/openid-configuration': () => ({
      body: {
        issuer: service.url,
        authorization_endpoint: `${service.url}/auth`,
        token_endpoint: `${service.url}/token`,
        jwks_uri: `${service.url}/keys`,
      },
    }),
    '/keys': () => ({ body: { keys: [publicKey.export({ format: 'jwk' })] } }),
    '/token': ({ text }) => {
      const fields = new URLSearchParams(text);
      const grant = findGrant(fields);
      const challenge = createHash('sha256')
        .update(fields.get('code_verifier'))
        .digest('base64url');
      if (!grant || grant.asked.get('code_challenge') !== challenge) return refused;
      return {
        body: { access_token: 'a', token_type: 'Bearer', id_token: idToken(grant.profile) },
      };
    },
    '/oauth/access_token': ({ url }) =>
      findGrant(url.searchParams)
        ? { body: { access_token: url.searchParams.get('code') } }
        : refused,
    '/me': ({ headers }) => ({
      body: grants.get(headers.authorization.replace('Bearer ', '')).profile,
    }),
  };
  const service = await startFakeService((request) => answers[request.url.pathname]?.(request));

  return Object.assign(service, {
    settings: {
      'google.client_id': 'shop',
      'google.client_secret': 'secret',
      'google.issuer_url': service.url,
      'facebook.app_id': 'shop',
      'facebook.app_secret': 'secret',
      'facebook.dialog_url': service.url,
      'facebook.graph_url': service.url,
    },
    /** The address at which the visitor comes back to the shop. */
    approve(address, profile) {
      const asked = new URL(address).searchParams;
      const code = `code${grants.size}`;
      grants.set(code, { asked, profile });
      return `${asked.get('redirect_uri')}?code=${code}&state=${asked.get('state')}`;
    },
  });
}
