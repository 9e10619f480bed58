import type { ReactElement } from 'react';
import PasswordForm, { type PasswordFormProps } from '../../islands/sign-in/PasswordForm.island';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';

export type PasswordSectionProps = PasswordFormProps;

/** A card for the account's details. `passwordSectionProps(visit)` gives its props. */
export function PasswordSection(props: PasswordSectionProps): ReactElement {
  const { t } = useLocale();
  return (
    <section id="heslo" className="card stack">
      <h2>{t('sign-in.password.title')}</h2>
      <p className="muted">{t('sign-in.password.intro')}</p>
      <PasswordForm {...props} />
    </section>
  );
}

export function PasswordPage(props: PasswordSectionProps): ReactElement {
  const { t } = useLocale();
  return (
    <EntryPage
      icon="key-round"
      title={t('sign-in.password.title')}
      intro={t('sign-in.password.intro')}
    >
      <div className="card">
        <PasswordForm {...props} />
      </div>
    </EntryPage>
  );
}
