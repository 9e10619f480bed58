import type { ReactElement } from 'react';
import SignInForm from '../../islands/sign-in/SignInForm.island';
import { PATHS, withQuery } from '../../src/common/paths';
import { Alert } from '../../src/ui/Alert';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';
import { RoleNote } from './RoleNote';
import { SocialLinks, type WaysIn } from './SocialLinks';

export function SignInPage({
  state,
  intent,
  providers,
  note,
}: WaysIn & { note?: string }): ReactElement {
  const { t, href } = useLocale();
  return (
    <EntryPage icon="user" title={t('sign-in.signIn.title')}>
      {note && <Alert>{note}</Alert>}
      <RoleNote type={intent.type} />
      <div className="card stack">
        <SignInForm state={state} intent={intent} />
        <SocialLinks providers={providers} intent={intent} />
      </div>
      <p>
        {`${t('sign-in.signIn.noAccount')} `}
        <a href={href(withQuery(PATHS.signUp, intent))}>{t('sign-in.signUp.submit')}</a>
      </p>
    </EntryPage>
  );
}
