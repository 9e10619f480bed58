import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../src/ui/Button';
import { useField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

type PasswordFieldProps = ComponentProps<'input'> & {
  name: string;
  label: string;
  hint?: ReactNode;
};

/** Its island lists the texts `sign-in.field`. */
export function PasswordField({ name, label, hint, ...rest }: PasswordFieldProps): ReactElement {
  const { t } = useLocale();
  const { control, notes } = useField({ name, label, hint });
  const [isShown, setShown] = useState(false);
  return (
    <div className="field">
      <label htmlFor={control.id}>{label}</label>
      <div className="password">
        <input
          type={isShown ? 'text' : 'password'}
          autoComplete="new-password"
          autoCapitalize="none"
          spellCheck={false}
          required
          {...control}
          {...rest}
        />
        <Button
          type="button"
          look="quiet"
          className="needs-js"
          icon={isShown ? 'eye-off' : 'eye'}
          label={t(isShown ? 'sign-in.field.hide' : 'sign-in.field.show')}
          onClick={() => setShown(!isShown)}
        />
      </div>
      {notes}
    </div>
  );
}
