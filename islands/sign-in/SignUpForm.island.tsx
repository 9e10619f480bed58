import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { PATHS, withQuery } from '../../src/common/paths';
import { type Intent, SHORTEST_PASSWORD } from '../../src/common/security';
import { LONG_LIFE, SIGNED_UP_LIFE } from '../../src/common/toast-lives';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import type { CallFailure } from '../core/api';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { leaveFor } from '../core/leave-for';
import { useFormCall } from '../core/use-form-call';
import { IntentFields } from './IntentFields';
import { PasswordField } from './PasswordField';
import { looksLikeEmail, looksLikeMobile } from './rules';
import { useTyped } from './use-typed';

const REDIRECT_AFTER = 1500;

function SignUpForm({
  state: initial,
  intent,
}: {
  state: FormState;
  intent: Intent;
}): ReactElement {
  const { t, href } = useLocale();

  async function onDone({ code, message }: { code: string; message?: string }): Promise<void> {
    const text = message ?? t('sign-in.signUp.unexpected');
    if (code !== 'registered') return showToast(text, { tone: 'info' });
    showToast(text, { life: SIGNED_UP_LIFE });
    await new Promise((resolve) => setTimeout(resolve, REDIRECT_AFTER));
    await leaveFor(href(withQuery(PATHS.signIn, { r: intent.r, type: intent.type })));
  }

  function onRefused({ refusal }: CallFailure): void {
    const text = refusal.errors.join(', ') || t('sign-in.signUp.failed');
    showToast(text, { tone: 'danger', life: LONG_LIFE });
  }

  const { state, busy, onSubmit } = useFormCall({
    path: '/api/security/signup',
    initial,
    onDone,
    onRefused,
  });
  const { watch, values, isLive, faultOf } = useTyped(state.fields);
  const { username = '', phone = '', password = '', passwordRepeat = '' } = values;
  const faults = {
    username: !looksLikeEmail(username) && t('fields.format'),
    phone: !looksLikeMobile(phone) && t('fields.format'),
    password: password.length < SHORTEST_PASSWORD && t('sign-in.password.hint'),
    passwordRepeat: passwordRepeat !== password && t('sign-in.signUp.mismatch'),
  };

  return (
    <Form
      id="sign-up"
      className="entry"
      action={href(PATHS.signUp)}
      state={state}
      onSubmit={onSubmit}
      {...watch}
    >
      <TextField
        name="username"
        type="email"
        label={t('sign-in.field.email')}
        autoComplete="username"
        required
        {...faultOf('username', faults.username)}
      />
      <TextField
        name="phone"
        type="tel"
        label={t('sign-in.field.phone')}
        autoComplete="tel"
        required
        {...faultOf('phone', faults.phone)}
      />
      <PasswordField
        name="password"
        label={t('sign-in.field.password')}
        hint={!state.fields.password && t('sign-in.password.hint')}
        {...faultOf('password', faults.password)}
      />
      <PasswordField
        name="passwordRepeat"
        label={t('sign-in.field.repeat')}
        {...faultOf(
          'passwordRepeat',
          faults.passwordRepeat,
          passwordRepeat.length >= password.length,
        )}
      />
      <IntentFields intent={intent} />
      <Button
        look="primary"
        size="large"
        busy={busy}
        disabled={isLive && Object.values(faults).some(Boolean)}
      >
        {t('sign-in.signUp.submit')}
      </Button>
    </Form>
  );
}

const OWN_TEXTS = ['submit', 'mismatch', 'failed', 'unexpected'].map(
  (key) => `sign-in.signUp.${key}`,
);

export default island(SignUpForm, {
  name: 'sign-in/SignUpForm',
  wake: 'visible',
  texts: [...OWN_TEXTS, 'sign-in.field', 'sign-in.password.hint', 'fields.format'],
});
