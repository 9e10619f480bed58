import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';

export function CodeField({ hint }: { hint?: string }): ReactElement {
  const { t } = useLocale();
  return (
    <TextField
      name="code"
      label={t('sign-in.secondFactor.code')}
      hint={hint}
      autoComplete="one-time-code"
      autoCapitalize="off"
      spellCheck={false}
      required
    />
  );
}

export function SecondFactorPage({
  action,
  state,
}: {
  action: string;
  state?: FormState;
}): ReactElement {
  const { t, href } = useLocale();
  return (
    <EntryPage
      icon="shield-check"
      title={t('sign-in.secondFactor.title')}
      intro={t('sign-in.secondFactor.intro')}
    >
      <Form id="sign-in.secondFactor" className="entry" action={href(action)} state={state}>
        <CodeField hint={t('sign-in.secondFactor.recovery')} />
        <Button look="primary" size="large">
          {t('sign-in.secondFactor.submit')}
        </Button>
      </Form>
    </EntryPage>
  );
}
