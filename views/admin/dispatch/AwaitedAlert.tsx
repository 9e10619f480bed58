import { Fragment, type ReactElement } from 'react';
import { formatQuantity } from '../../../src/common/measures';
import type { Parcel } from '../../../src/shop/dispatch';
import { Alert } from '../../../src/ui/Alert';
import { useLocale } from '../../../src/ui/locale';

export function AwaitedList({ awaited }: Pick<Parcel, 'awaited'>): ReactElement {
  const { t, href, language } = useLocale();
  return (
    <>
      {awaited.map(({ product_id: id, name, ...lacking }, index) => (
        <Fragment key={id}>
          {index > 0 && ', '}
          <a href={href(`/admin/stock/${id}`)}>{name}</a>{' '}
          {t('admin-dispatch.awaited.lacks', { quantity: formatQuantity(lacking, language) })}
        </Fragment>
      ))}
    </>
  );
}

export function AwaitedAlert({
  awaited = [],
}: Partial<Pick<Parcel, 'awaited'>>): ReactElement | null {
  const { t } = useLocale();
  if (awaited.length === 0) return null;
  return (
    <Alert tone="warning">
      <strong>{t('admin-dispatch.awaited.title')}</strong>
      <p>
        <AwaitedList awaited={awaited} />
      </p>
    </Alert>
  );
}
