import type { ReactElement } from 'react';
import { fullName } from '../../../src/common/addresses';
import { type Day, formatDate } from '../../../src/common/dates';
import { companyName } from '../../../src/common/delivery';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { DISPATCH_PATH, QUEUES, type Queue, parcelPath } from '../../../src/common/parcels';
import { type Phrase, say } from '../../../src/common/phrases';
import type { Handover, Parcel, ParcelFailure } from '../../../src/shop/dispatch';
import type { OrderNote } from '../../../src/shop/orders';
import type { SellersGoods } from '../../../src/shop/sellers';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import type { Option } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, type ListColumn, PageHead } from '../core';
import { AwaitedList } from './AwaitedAlert';
import { Handovers } from './Handovers';
import { ParcelStatus } from './ParcelStatus';
import { SellersGoodsNote } from './SellersGoodsNote';

export interface Outcome {
  phrase?: Phrase;
  failures: ParcelFailure[];
}

interface DispatchPageProps {
  queue: Queue;
  query: ListQuery;
  list: Paged<Parcel>;
  notes: OrderNote[];
  sellersGoods: SellersGoods[];
  counts: Record<Queue, number>;
  companies: Option[];
  handovers: Handover[];
  missingCarriers: string[];
  isDemo: boolean;
  isAdmin: boolean;
  today: Day;
  outcome?: Outcome;
}

function Failures({ phrase, failures }: Outcome): ReactElement {
  const { t, href } = useLocale();
  return (
    <Alert tone="danger">
      <strong>
        {phrase && say(t, phrase)} {t('admin-dispatch.failures')}
      </strong>
      <ul>
        {failures.map(({ order, cause }) => (
          <li key={order.id}>
            <a href={href(parcelPath(order.id))}>{order.number}</a>: {say(t, cause)}
          </li>
        ))}
      </ul>
    </Alert>
  );
}

function Controls({ queue, list }: DispatchPageProps): ReactElement {
  const { t, href } = useLocale();
  const paper = (name: string, text: string): ReactElement => (
    <Button icon="printer" formMethod="get" formAction={href(`${DISPATCH_PATH}/${name}`)}>
      {text}
    </Button>
  );
  const lacksLabels = list.items.some((parcel) => parcel.isConnected && !parcel.hasLabel);
  return (
    <>
      <noscript>
        <label className="check">
          <input type="checkbox" name="all" value="1" />
          <span>{t('admin.list.chooseAll')}</span>
        </label>
        {list.items.map(({ order }) => (
          <input key={order.id} type="hidden" name="listed" value={order.id} />
        ))}
      </noscript>
      {queue === 'to-pack' && paper('pick-list', t('admin-dispatch.pickList'))}
      {queue !== 'problems' && paper('slips', t('admin-dispatch.slips'))}
      {(queue === 'packed' || queue === 'on-the-way') &&
        paper('labels', t('admin-dispatch.labels'))}
      {queue !== 'on-the-way' && (queue !== 'packed' || lacksLabels) && (
        <Button
          look={queue === 'packed' || queue === 'awaiting' ? 'secondary' : 'primary'}
          icon="package-check"
          name="step"
          value="pack"
        >
          {t('admin-dispatch.pack')}
        </Button>
      )}
      {queue === 'packed' && (
        <Button look="primary" icon="truck" name="step" value="send">
          {t('admin-dispatch.send')}
        </Button>
      )}
    </>
  );
}

function useColumns({ today, notes, sellersGoods }: DispatchPageProps): ListColumn<Parcel>[] {
  const { t, href, money } = useLocale();
  return [
    {
      title: t('admin-dispatch.column.order'),
      sort: 'number',
      cell: ({ order }) => (
        <div>
          <a href={href(parcelPath(order.id))}>{order.number}</a>
          <span className="parcel-note">{fullName(order.delivery_address)}</span>
          {order.note && <Badge tone="info">{t('orders.note')}</Badge>}{' '}
          {notes.some(({ orderId }) => orderId === order.id) && (
            <Badge tone="warning">{t('admin-orders.field.text')}</Badge>
          )}
        </div>
      ),
    },
    {
      title: t('orders.deliveryMethod'),
      sort: 'company',
      cell: ({ order }) => (
        <div>
          {order.company !== null && companyName(t, order.company, order.company_name)}{' '}
          {order.parcel_count > 1 && (
            <Badge>{t('admin-dispatch.parcels', { count: order.parcel_count })}</Badge>
          )}
          <small className="parcel-note muted">
            {order.tracking_number || (order.pickup_point?.city ?? order.delivery_address.town)}
          </small>
        </div>
      ),
    },
    {
      title: t('admin-dispatch.column.day'),
      sort: 'day',
      cell: ({ order: { promised_send_day: day, sent_at: sentAt } }) => {
        if (sentAt !== null) return formatDate(sentAt);
        if (!day || day > today) return day && formatDate(day);
        return <Badge tone={day < today ? 'danger' : 'warning'}>{formatDate(day)}</Badge>;
      },
    },
    {
      title: t('admin-dispatch.cod'),
      isNumeric: true,
      cell: ({ cod, order }) => (cod > 0 ? money(cod, order.currency) : '–'),
    },
    {
      title: t('admin-dispatch.column.state'),
      cell: (parcel) => (
        <div>
          <ParcelStatus parcel={parcel} />
          {parcel.awaited.length > 0 && (
            <small className="parcel-note">
              <AwaitedList awaited={parcel.awaited} />
            </small>
          )}
          <SellersGoodsNote
            goods={sellersGoods.filter(({ orderId }) => orderId === parcel.order.id)}
          />
          {parcel.problem && (
            <small className="parcel-note field-error">{say(t, parcel.problem)}</small>
          )}
        </div>
      ),
    },
  ];
}

export function DispatchPage(props: DispatchPageProps): ReactElement {
  const { t, href } = useLocale();
  const { queue, counts, missingCarriers, outcome } = props;
  const shown = QUEUES.filter((name) => name !== 'awaiting' || name === queue || counts[name] > 0);
  const tabs = shown.map((name) => ({
    value: name === 'to-pack' ? '' : name,
    label: t(`admin-dispatch.queue.${name}`),
    count: counts[name],
  }));
  const companies = [{ value: '', label: t('admin-dispatch.allCarriers') }, ...props.companies];
  const carriers = missingCarriers.map((name) => t(`admin-dispatch.carrier.${name}`)).join(', ');
  return (
    <>
      <PageHead title={t('admin.nav.dispatch')} />
      {outcome && <Failures {...outcome} />}
      <AdminList
        path={DISPATCH_PATH}
        caption={t(`admin-dispatch.queue.${queue}`)}
        query={props.query}
        list={props.list}
        columns={useColumns(props)}
        searchHint={t('admin-dispatch.searchHint')}
        tabs={{ name: 'queue', label: t('admin-dispatch.queues'), options: tabs }}
        selects={[{ name: 'company', label: t('orders.deliveryMethod'), options: companies }]}
        empty={{ icon: 'package-check', title: t(`admin-dispatch.empty.${queue}`) }}
        bulk={{
          action: DISPATCH_PATH,
          idOf: ({ order }) => order.id,
          nameOf: ({ order }) => t('orders.title', { number: order.number }),
          controls: <Controls {...props} />,
        }}
      />
      <Handovers handovers={props.handovers} />
      {carriers && (
        <Alert>
          {t(`admin-dispatch.${props.isDemo ? 'pretendHint' : 'setUpHint'}`, { carriers })}{' '}
          {props.isAdmin && <a href={href('/admin/settings')}>{t('admin.nav.settings')}</a>}
        </Alert>
      )}
    </>
  );
}
