import type { ReactElement } from 'react';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';

export function PasswordField(): ReactElement {
  const { t } = useLocale();
  return (
    <TextField
      name="currentPassword"
      type="password"
      label={t('admin-backups.offsite.password')}
      autoComplete="current-password"
      required
    />
  );
}
