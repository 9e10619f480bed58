import type { ReactElement } from 'react';
import { formatLine } from '../../../src/common/measures';
import type { Hold } from '../../../src/shop/orders';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';

export function HoldBadge(): ReactElement {
  return <Badge tone="danger">{useLocale().t('admin-dispatch.hold.badge')}</Badge>;
}

export function HoldAlerts({
  holds,
  mayDecide,
}: {
  holds: Hold[];
  mayDecide: boolean;
}): ReactElement {
  const { t, href, language } = useLocale();
  return (
    <>
      {holds.map(({ id, items }) => (
        <Alert key={id} tone="danger">
          <strong>{t('admin-dispatch.hold.title')}</strong>
          <p className="typed">{items.map((item) => formatLine(item, language)).join(', ')}</p>
          {mayDecide ? (
            <a href={href(`/admin/withdrawals/${id}`)}>{t('admin-dispatch.hold.decide')}</a>
          ) : (
            t('admin-dispatch.hold.wait')
          )}
        </Alert>
      ))}
    </>
  );
}
