import type { ReactElement } from 'react';
import SignUpForm from '../../islands/security/SignUpForm.island';
import { PATHS, withQuery } from '../../src/common/paths';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';
import { RoleNote } from './RoleNote';
import { SocialLinks, type WaysIn } from './SocialLinks';

export function SignUpPage({ state, intent, providers }: WaysIn): ReactElement {
  const { t, href } = useLocale();
  return (
    <EntryPage
      icon="sparkles"
      title={t('security.signUp.title')}
      intro={t('security.signUp.intro')}
    >
      <RoleNote type={intent.type} />
      <div className="card stack">
        <SignUpForm state={state} intent={intent} />
        <SocialLinks providers={providers} intent={intent} />
      </div>
      <p>
        {`${t('security.signUp.hasAccount')} `}
        <a href={href(withQuery(PATHS.signIn, intent))}>{t('security.signIn.submit')}</a>
      </p>
    </EntryPage>
  );
}
