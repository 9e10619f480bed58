import type { ReactElement } from 'react';
import PasswordForm, { type PasswordFormProps } from '../../islands/security/PasswordForm.island';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';

export type PasswordSectionProps = PasswordFormProps;

/** A card for the account's details. `passwordSectionProps(visit)` gives its props. */
export function PasswordSection(props: PasswordSectionProps): ReactElement {
  const { t } = useLocale();
  return (
    <section id="heslo" className="card stack">
      <h2>{t('security.password.title')}</h2>
      <p className="muted">{t('security.password.intro')}</p>
      <PasswordForm {...props} />
    </section>
  );
}

export function PasswordPage(props: PasswordSectionProps): ReactElement {
  const { t } = useLocale();
  return (
    <EntryPage
      icon="key-round"
      title={t('security.password.title')}
      intro={t('security.password.intro')}
    >
      <div className="card">
        <PasswordForm {...props} />
      </div>
    </EntryPage>
  );
}
