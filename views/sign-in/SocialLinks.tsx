import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { withQuery } from '../../src/common/paths';
import { type Intent, PROVIDER_NAMES, type SocialProvider } from '../../src/common/security';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';

export interface WaysIn {
  state: FormState;
  intent: Intent;
  providers: SocialProvider[];
}

export function SocialLinks({ providers, intent }: Omit<WaysIn, 'state'>): ReactElement | null {
  const { t, href } = useLocale();
  if (providers.length === 0) return null;
  return (
    <>
      <hr />
      {providers.map((provider) => (
        <LinkButton
          key={provider}
          rel="nofollow"
          href={href(withQuery(`/connect/${provider}`, intent))}
        >
          {t('sign-in.social.continue', { provider: PROVIDER_NAMES[provider] })}
        </LinkButton>
      ))}
    </>
  );
}
