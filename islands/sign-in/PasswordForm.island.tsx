import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { SECURITY_PATHS } from '../../src/common/security';
import { MEDIUM_LIFE } from '../../src/common/toast-lives';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { useFormCall } from '../core/use-form-call';
import { NewPasswordFields, isNewPasswordReady } from './NewPasswordFields';
import { PasswordField } from './PasswordField';
import { useTyped } from './use-typed';

export interface PasswordFormProps {
  email: string;
  asksCurrent: boolean;
  state: FormState;
}

function PasswordForm({ email, asksCurrent, state: initial }: PasswordFormProps): ReactElement {
  const { t, href } = useLocale();
  const { state, busy, onSubmit } = useFormCall({
    path: '/api/consumer/password',
    initial,
    onDone(_answer, form) {
      form.reset();
      showToast(t('sign-in.password.changed'), { life: MEDIUM_LIFE });
    },
    onRefused({ refusal }) {
      showToast(refusal.errors[0] || t('sign-in.password.failed'), { tone: 'danger' });
    },
  });
  const typed = useTyped(state.fields);
  // The sign-in may have grown old while the page was open.
  const showsCurrent = asksCurrent || 'currentPassword' in { ...state.fields, ...typed.values };

  return (
    <Form
      id="password"
      className="password-form"
      action={href(SECURITY_PATHS.password)}
      state={state}
      onSubmit={onSubmit}
      {...typed.watch}
    >
      {showsCurrent && (
        <PasswordField
          name="currentPassword"
          label={t('sign-in.password.current')}
          autoComplete="current-password"
          hint={<a href={href(SECURITY_PATHS.recovery)}>{t('sign-in.password.unknown')}</a>}
        />
      )}
      <NewPasswordFields typed={typed} email={email} />
      <Button look="primary" busy={busy} disabled={typed.isLive && !isNewPasswordReady(typed)}>
        {t('ui.save')}
      </Button>
    </Form>
  );
}

export default island(PasswordForm, {
  name: 'sign-in/PasswordForm',
  wake: 'visible',
  texts: ['sign-in.field', 'sign-in.password', 'ui.save'],
});
