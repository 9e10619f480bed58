import type { ReactElement } from 'react';
import SignUpForm from '../../islands/sign-in/SignUpForm.island';
import { PATHS, withQuery } from '../../src/common/paths';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';
import { RoleNote } from './RoleNote';
import { SocialLinks, type WaysIn } from './SocialLinks';

export function SignUpPage({ state, intent, providers }: WaysIn): ReactElement {
  const { t, href } = useLocale();
  return (
    <EntryPage icon="sparkles" title={t('sign-in.signUp.title')} intro={t('sign-in.signUp.intro')}>
      <RoleNote type={intent.type} />
      <div className="card stack">
        <SignUpForm state={state} intent={intent} />
        <SocialLinks providers={providers} intent={intent} />
      </div>
      <p>
        {`${t('sign-in.signUp.hasAccount')} `}
        <a href={href(withQuery(PATHS.signIn, intent))}>{t('sign-in.signIn.submit')}</a>
      </p>
    </EntryPage>
  );
}
