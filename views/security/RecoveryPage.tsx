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
  const back = <a href={href(PATHS.signIn)}>{t('security.recovery.back')}</a>;
  if (isSent) {
    return (
      <EntryPage
        icon="mail"
        title={t('security.recovery.sentTitle')}
        intro={t('security.recovery.sent')}
      >
        {back}
      </EntryPage>
    );
  }
  return (
    <EntryPage
      icon="key-round"
      title={t('security.recovery.title')}
      intro={t('security.recovery.intro')}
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
          label={t('security.field.email')}
          autoComplete="username"
          required
        />
        <Button look="primary" size="large">
          {t('security.recovery.submit')}
        </Button>
      </Form>
      {back}
    </EntryPage>
  );
}
