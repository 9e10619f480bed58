import type { ReactElement } from 'react';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

export function IbanField(): ReactElement {
  const { t } = useLocale();
  return (
    <TextField
      name="iban"
      label={t('claims.fact.iban')}
      hint={t('claims.ibanHint')}
      autoComplete="off"
    />
  );
}
