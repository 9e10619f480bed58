import type { ReactElement } from 'react';
import { SHORTEST_PASSWORD } from '../../src/common/security';
import { useLocale } from '../../src/ui/locale';
import { PasswordField } from './PasswordField';
import { STRENGTHS, strengthOf } from './rules';
import type { Typed } from './use-typed';

export function isNewPasswordReady({ values: { password = '', passwordRepeat } }: Typed): boolean {
  return password.length >= SHORTEST_PASSWORD && password === passwordRepeat;
}

function Strength({ password }: { password: string }): ReactElement {
  const { t } = useLocale();
  const strength = strengthOf(password);
  const level = STRENGTHS.indexOf(strength) + 1;
  return (
    <span className="strength" aria-live="polite">
      {password && (
        <>
          <meter aria-hidden="true" max={3} low={1.5} high={2.5} optimum={3} value={level} />
          {t(`sign-in.password.${strength}`)}
        </>
      )}
    </span>
  );
}

/** The hidden address tells a password manager whose password this is. */
export function NewPasswordFields({ typed, email }: { typed: Typed; email: string }): ReactElement {
  const { t } = useLocale();
  const { password = '', passwordRepeat = '' } = typed.values;
  const mismatch = password !== passwordRepeat && t('sign-in.password.mismatch');
  const hint = (
    <span className="row between">
      {t('sign-in.password.hint')}
      <Strength password={password} />
    </span>
  );
  return (
    <>
      <input hidden readOnly type="email" autoComplete="username" value={email} />
      <PasswordField name="password" label={t('sign-in.password.new')} hint={hint} />
      <PasswordField
        name="passwordRepeat"
        label={t('sign-in.field.repeat')}
        {...typed.faultOf('passwordRepeat', mismatch, passwordRepeat.length >= password.length)}
      />
    </>
  );
}
