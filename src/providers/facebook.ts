import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { withQuery } from '../common/paths';
import { type ServiceRequest, below, readJsonAnswer, requestService } from './http';
import { type SocialService, profileEmail, profileName } from './social-sign-in';

export interface FacebookAccess {
  dialogUrl: string;
  graphUrl: string;
  appId: string;
  appSecret: string;
}

const SERVICE = 'Facebook';
const tokenAnswer = z.object({ access_token: z.string().regex(/^[\x21-\x7e]+$/) });
const profileAnswer = z.object({
  id: z.string().regex(/^\w{1,100}$/),
  email: profileEmail,
  first_name: profileName,
  last_name: profileName,
});

async function ask<Answer>(
  schema: z.ZodType<Answer>,
  url: string,
  request?: ServiceRequest,
): Promise<Answer> {
  return readJsonAnswer(SERVICE, schema, await requestService(SERVICE, url, request));
}

export function facebookSignIn({
  dialogUrl,
  graphUrl,
  appId,
  appSecret,
}: FacebookAccess): SocialService {
  return {
    authorizationUrl({ redirectUri, state }) {
      const query = { client_id: appId, redirect_uri: redirectUri, state, scope: 'email' };
      return Promise.resolve(withQuery(below(dialogUrl, 'dialog/oauth'), query));
    },

    async fetchProfile({ redirectUri }, answer) {
      const tokenUrl = withQuery(below(graphUrl, 'oauth/access_token'), {
        client_id: appId,
        client_secret: appSecret,
        redirect_uri: redirectUri,
        code: answer.get('code') ?? '',
      });
      const { access_token: token } = await ask(tokenAnswer, tokenUrl);
      const profileUrl = withQuery(below(graphUrl, 'me'), {
        fields: 'id,email,first_name,last_name',
        appsecret_proof: createHmac('sha256', appSecret).update(token).digest('hex'),
      });
      const headers = { Authorization: `Bearer ${token}` };
      const { id, email, first_name, last_name } = await ask(profileAnswer, profileUrl, {
        headers,
      });
      // Facebook does not say whether it has verified the address.
      return { subject: id, email, ownsEmail: false, firstName: first_name, lastName: last_name };
    },
  };
}
