import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { island } from '../core/island';
import { NewPasswordFields, isNewPasswordReady } from './NewPasswordFields';
import { useTyped } from './use-typed';

interface LinkPasswordFormProps {
  action: string;
  token: string;
  email: string;
  button: string;
  state: FormState;
}

function LinkPasswordForm({
  action,
  token,
  email,
  button,
  state,
}: LinkPasswordFormProps): ReactElement {
  const typed = useTyped(state.fields);
  return (
    <Form id="link" className="entry" action={action} state={state} {...typed.watch}>
      <NewPasswordFields typed={typed} email={email} />
      <input type="hidden" name="token" value={token} />
      <Button look="primary" size="large" disabled={typed.isLive && !isNewPasswordReady(typed)}>
        {button}
      </Button>
    </Form>
  );
}

export default island(LinkPasswordForm, {
  name: 'sign-in/LinkPasswordForm',
  texts: ['sign-in.field', 'sign-in.password'],
});
