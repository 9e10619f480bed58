import type { ReactElement } from 'react';
import { Alert } from '../../../src/ui/Alert';
import { useLocale } from '../../../src/ui/locale';

/** `missing` names the seller's details that invoices wait for. */
export function MissingDetails({ missing }: { missing: string }): ReactElement | null {
  const { t, href } = useLocale();
  if (!missing) return null;
  return (
    <Alert tone="warning">
      <strong>{t('admin-accounting.details.title')}.</strong>{' '}
      {t('admin-accounting.details.text', { missing })}{' '}
      <a href={href('/admin/settings/company')}>{t('admin-accounting.details.complete')}</a>
    </Alert>
  );
}
