import { Fragment, type ReactElement } from 'react';
import type { Parcel } from '../../../src/shop/dispatch';
import { Alert } from '../../../src/ui/Alert';
import { useLocale } from '../../../src/ui/locale';

export function AwaitedList({ awaited }: Pick<Parcel, 'awaited'>): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      {awaited.map(({ product_id: id, name, quantity }, index) => (
        <Fragment key={id}>
          {index > 0 && ', '}
          <a href={href(`/admin/stock/${id}`)}>{name}</a>{' '}
          {t('admin-dispatch.awaited.lacks', { quantity })}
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
