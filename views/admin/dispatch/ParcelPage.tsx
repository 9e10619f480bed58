import type { ReactElement } from 'react';
import { addressLines } from '../../../src/common/addresses';
import { formatParts, formatTimes } from '../../../src/common/measures';
import { nameWithOptions } from '../../../src/common/options';
import { DISPATCH_PATH } from '../../../src/common/parcels';
import type { OrderLine } from '../../../src/shop/orders';
import { Alert } from '../../../src/ui/Alert';
import { LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { useLocale } from '../../../src/ui/locale';
import { PageHead, Panel } from '../core';
import { AwaitedAlert } from './AwaitedAlert';
import { HoldAlerts } from './HoldAlert';
import { OrderParcelPanel, type OrderParcelPanelProps } from './OrderParcelPanel';

interface ParcelPageProps extends OrderParcelPanelProps {
  title: string;
  mayDecide: boolean;
  lines: OrderLine[];
}

export function ParcelPage({
  title,
  lines,
  parcel,
  form,
  mayDecide,
}: ParcelPageProps): ReactElement {
  const { t, href, language } = useLocale();
  const { order } = parcel;
  const contents = lines.map(({ name, code, options, parts, quantity, sold_by }) => {
    const inside = formatParts({ parts, quantity }, language).join(', ');
    return {
      label: [nameWithOptions({ name, options }), code, inside].filter(Boolean).join(' · '),
      value: formatTimes({ quantity, sold_by }, language),
    };
  });
  const address = [...addressLines(order.delivery_address), order.phone, order.pickup_point?.name];
  return (
    <>
      <PageHead title={title} back={DISPATCH_PATH}>
        <LinkButton href={href(`/admin/orders/${order.id}`)}>
          {t('admin-dispatch.wholeOrder')}
        </LinkButton>
      </PageHead>
      <HoldAlerts holds={parcel.holds} mayDecide={mayDecide} />
      <AwaitedAlert awaited={parcel.awaited} />
      {order.note && <Alert>{order.note}</Alert>}
      <div className="split">
        <OrderParcelPanel hasEndings parcel={parcel} form={form} />
        <div className="stack">
          {lines.length > 0 && (
            <Panel title={t('admin-dispatch.contents')}>
              <Facts facts={contents} />
            </Panel>
          )}
          <Panel title={t('orders.deliveryAddress')}>
            <p>
              {address.map((line, index) => (
                <span key={index} className="parcel-note">
                  {line}
                </span>
              ))}
            </p>
          </Panel>
        </div>
      </div>
    </>
  );
}
