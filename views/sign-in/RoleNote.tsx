import type { ReactElement } from 'react';
import { Alert } from '../../src/ui/Alert';
import { useLocale } from '../../src/ui/locale';

/** Says that going on asks for a role. */
export function RoleNote({ type }: { type?: string }): ReactElement | null {
  const { t } = useLocale();
  if (type !== 'seller' && type !== 'wholesale') return null;
  return <Alert>{t(`sign-in.roles.${type}`)}</Alert>;
}
