import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { PATHS } from '../../src/common/paths';
import { SECURITY_PATHS } from '../../src/common/security';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';

export function RecoveryPage({
  state,
  isSent,
}: {
  state?: FormState;
  isSent: boolean;
}): ReactElement {
  const { t, href } = useLocale();
  const back = <a href={href(PATHS.signIn)}>{t('sign-in.recovery.back')}</a>;
  if (isSent) {
    return (
      <EntryPage
        icon="mail"
        title={t('sign-in.recovery.sentTitle')}
        intro={t('sign-in.recovery.sent')}
      >
        {back}
      </EntryPage>
    );
  }
  return (
    <EntryPage
      icon="key-round"
      title={t('sign-in.recovery.title')}
      intro={t('sign-in.recovery.intro')}
    >
      <Form
        id="recovery"
        className="card entry"
        action={href(SECURITY_PATHS.recovery)}
        state={state}
      >
        <TextField
          name="email"
          type="email"
          label={t('sign-in.field.email')}
          autoComplete="username"
          required
        />
        <Button look="primary" size="large">
          {t('sign-in.recovery.submit')}
        </Button>
      </Form>
      {back}
    </EntryPage>
  );
}
