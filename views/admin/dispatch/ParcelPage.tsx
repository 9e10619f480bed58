import type { ReactElement } from 'react';
import { addressLines } from '../../../src/common/addresses';
import { formatParts, formatTimes } from '../../../src/common/measures';
import { nameWithOptions } from '../../../src/common/options';
import { DISPATCH_PATH } from '../../../src/common/parcels';
import { formatPhone } from '../../../src/common/contacts';
import type { OrderLine, OrderNote } from '../../../src/shop/orders';
import type { SellersGoods } from '../../../src/shop/sellers';
import { Alert } from '../../../src/ui/Alert';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { Entry, PageHead, Panel } from '../core';
import { AwaitedAlert } from './AwaitedAlert';
import { HoldAlerts } from './HoldAlert';
import { OrderParcelPanel, type OrderParcelPanelProps } from './OrderParcelPanel';
import { SellersGoodsNote } from './SellersGoodsNote';

interface ParcelPageProps extends OrderParcelPanelProps {
  title: string;
  mayDecide: boolean;
  lines: OrderLine[];
  notes: OrderNote[];
  sellersGoods: SellersGoods[];
}

function Contents({ lines }: { lines: OrderLine[] }): ReactElement {
  const { t, language } = useLocale();
  return (
    <Panel title={t('admin-dispatch.contents')}>
      <ul className="bare-list entries">
        {lines.map((line) => (
          <Entry
            key={line.id}
            name={nameWithOptions(line)}
            note={[line.code, formatParts(line, language).join(', ')].filter(Boolean).join(' · ')}
          >
            <strong>{formatTimes(line, language)}</strong>
          </Entry>
        ))}
      </ul>
    </Panel>
  );
}

export function ParcelPage(props: ParcelPageProps): ReactElement {
  const { t, href } = useLocale();
  const { title, lines, notes, sellersGoods, parcel, form, mayDecide } = props;
  const { order } = parcel;
  const phone = order.phone && formatPhone(order.phone);
  const address = [...addressLines(order.delivery_address), phone, order.pickup_point?.name];
  return (
    <>
      <PageHead title={title} back={DISPATCH_PATH}>
        <LinkButton href={href(`/admin/orders/${order.id}`)}>
          {t('admin-dispatch.wholeOrder')}
        </LinkButton>
      </PageHead>
      <HoldAlerts holds={parcel.holds} mayDecide={mayDecide} />
      <AwaitedAlert awaited={parcel.awaited} />
      {sellersGoods.length > 0 && (
        <Alert>
          <SellersGoodsNote goods={sellersGoods} />
        </Alert>
      )}
      {order.note && (
        <Alert>
          <strong>{t('admin-orders.buyerNote')}:</strong>{' '}
          <span className="typed">{order.note}</span>
        </Alert>
      )}
      {notes.map(({ text }, index) => (
        <Alert key={index} tone="warning">
          <strong>{t('admin-orders.field.text')}:</strong> <span className="typed">{text}</span>
        </Alert>
      ))}
      <div className="split">
        <div className="stack">
          {lines.length > 0 && <Contents lines={lines} />}
          <OrderParcelPanel hasEndings parcel={parcel} form={form} />
        </div>
        <Panel title={t('orders.deliveryAddress')}>
          <p className="typed">{address.filter(Boolean).join('\n')}</p>
        </Panel>
      </div>
    </>
  );
}
