import { SOCIAL_PROVIDERS, type SocialProvider } from '../../common/security';
import { facebookSignIn } from '../../providers/facebook';
import { googleSignIn } from '../../providers/google';
import type { SocialService } from '../../providers/social-sign-in';
import type { Settings } from '../../shop/settings';

/** Nothing until both the id and the secret are set. */
export function socialService(
  settings: Settings,
  provider: SocialProvider,
): SocialService | undefined {
  if (provider === 'google') {
    const clientId = settings['google.client_id'];
    const clientSecret = settings['google.client_secret'];
    const issuerUrl = settings['google.issuer_url'];
    return clientId && clientSecret
      ? googleSignIn({ issuerUrl, clientId, clientSecret })
      : undefined;
  }
  const appId = settings['facebook.app_id'];
  const appSecret = settings['facebook.app_secret'];
  const dialogUrl = settings['facebook.dialog_url'];
  const graphUrl = settings['facebook.graph_url'];
  return appId && appSecret ? facebookSignIn({ dialogUrl, graphUrl, appId, appSecret }) : undefined;
}

export function offeredProviders(settings: Settings): SocialProvider[] {
  return SOCIAL_PROVIDERS.filter((provider) => socialService(settings, provider));
}
