import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { PATHS } from '../../src/common/paths';
import { type Intent, SECURITY_PATHS } from '../../src/common/security';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { leaveFor } from '../core/leave-for';
import { useFormCall } from '../core/use-form-call';
import { IntentFields } from './IntentFields';
import { PasswordField } from './PasswordField';

function SignInForm(props: { state?: FormState; intent: Intent }): ReactElement {
  const { t, href } = useLocale();
  const { state, busy, onSubmit } = useFormCall<{ redirect: string }>({
    path: '/api/security/signin',
    initial: props.state,
    onDone: ({ redirect }) => leaveFor(redirect),
  });
  return (
    <Form
      id="sign-in"
      className="entry"
      action={href(PATHS.signIn)}
      state={state}
      onSubmit={onSubmit}
    >
      <TextField
        name="username"
        type="email"
        label={t('sign-in.field.email')}
        autoComplete="username"
        required
      />
      <PasswordField
        name="password"
        label={t('sign-in.field.password')}
        autoComplete="current-password"
      />
      <IntentFields intent={props.intent} />
      <Button look="primary" size="large" busy={busy}>
        {t('sign-in.signIn.submit')}
      </Button>
      <a href={href(SECURITY_PATHS.recovery)}>{t('sign-in.signIn.forgot')}</a>
    </Form>
  );
}

export default island(SignInForm, {
  name: 'sign-in/SignInForm',
  texts: ['sign-in.field', 'sign-in.signIn.submit', 'sign-in.signIn.forgot'],
});
