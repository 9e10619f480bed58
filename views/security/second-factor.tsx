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
      label={t('second-factor.code')}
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
      title={t('second-factor.title')}
      intro={t('second-factor.intro')}
    >
      <Form id="second-factor" className="entry" action={href(action)} state={state}>
        <CodeField hint={t('second-factor.recovery')} />
        <Button look="primary" size="large">
          {t('second-factor.submit')}
        </Button>
      </Form>
    </EntryPage>
  );
}
