import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import { companyName } from '../../../src/common/delivery';
import { type FormState, blankForm } from '../../../src/common/forms';
import { DISPATCH_PATH, parcelPath } from '../../../src/common/parcels';
import { say } from '../../../src/common/phrases';
import type { Parcel } from '../../../src/shop/dispatch';
import { Alert } from '../../../src/ui/Alert';
import { FormButton, LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, Panel } from '../core';
import { ParcelStatus } from './ParcelStatus';

export interface OrderParcelPanelProps {
  parcel: Parcel;
  /** The tracking number's form after a refusal. */
  form?: FormState;
  /** Offers "delivered" and "uncollected". An order's page has its own forms for them. */
  hasEndings?: boolean;
}

function ParcelFacts({ parcel }: OrderParcelPanelProps): ReactElement {
  const { t, money, language } = useLocale();
  const { order, cod, lastState, trackingUrl: url } = parcel;
  const number = order.tracking_number;
  return (
    <Facts
      facts={[
        order.company !== null && {
          label: t('orders.deliveryMethod'),
          value: companyName(t, order.company, order.company_name),
        },
        {
          label: t('admin-dispatch.weight'),
          value: `${(order.weight_grams / 1000).toLocaleString(language)} kg`,
        },
        cod > 0 && { label: t('admin-dispatch.cod'), value: money(cod, order.currency) },
        number && {
          label: t('orders.parcel.number'),
          value: url ? (
            <a href={url} target="_blank" rel="noreferrer">
              {number}
            </a>
          ) : (
            number
          ),
        },
        lastState && {
          label: formatDateTime(lastState.checked_at),
          value: lastState.text || t(`dispatch.state.${lastState.state}`),
        },
      ]}
    />
  );
}

function Steps({ parcel, hasEndings }: OrderParcelPanelProps): ReactElement {
  const { t, href } = useLocale();
  const { order, hasLabel, isConnected } = parcel;
  const path = parcelPath(order.id);
  const isReady = order.sent_at === null && parcel.mayLeave && !parcel.needsCheck;
  const needsPacking = order.fulfilment === 'waiting' || (isConnected && !hasLabel);
  const step = needsPacking ? 'pack' : 'send';
  const paper = (name: string, text: string): ReactElement => (
    <LinkButton icon="printer" href={href(`${DISPATCH_PATH}/${name}?ids=${order.id}`)}>
      {text}
    </LinkButton>
  );
  return (
    <div className="row">
      {isReady && (
        <ActionButton
          look="primary"
          action={DISPATCH_PATH}
          fields={{ ids: order.id, step, stay: 1 }}
        >
          {t(`admin-dispatch.${step}`)}
        </ActionButton>
      )}
      {paper('slips', t('admin-dispatch.slip'))}
      {hasLabel && paper('labels', t('admin-dispatch.label'))}
      {isReady && parcel.goesByPost && paper('labels', t('admin-dispatch.postSheet'))}
      {hasEndings && order.fulfilment === 'sent' && (
        <ActionButton icon="check" action={`${path}/delivered`}>
          {t('admin-dispatch.markDelivered')}
        </ActionButton>
      )}
      {hasEndings && order.sent_at !== null && (
        <ActionButton
          look="danger"
          icon="rotate-ccw"
          action={`${path}/return`}
          confirm={t('admin-dispatch.confirmReturn')}
        >
          {t('admin-dispatch.return')}
        </ActionButton>
      )}
    </div>
  );
}

export function OrderParcelPanel({
  parcel,
  form,
  hasEndings,
}: OrderParcelPanelProps): ReactElement {
  const { t, href } = useLocale();
  const { order, packet, problem } = parcel;
  const path = parcelPath(order.id);
  const isSent = order.sent_at !== null;
  const isOpen = order.state !== 'cancelled';
  const isHeld = parcel.holds.length > 0;
  const takesNumber = isOpen && (isSent || (parcel.mayLeave && !parcel.hasLabel));
  return (
    <Panel title={t('admin-dispatch.parcel')} actions={<ParcelStatus parcel={parcel} />}>
      {problem && <Alert tone="warning">{say(t, problem)}</Alert>}
      {parcel.needsCheck && packet && (
        <ActionButton
          action={`${path}/release`}
          fields={{ packet: packet.id }}
          confirm={t('admin-dispatch.confirmRelease')}
        >
          {t('admin-dispatch.release')}
        </ActionButton>
      )}
      <ParcelFacts parcel={parcel} />
      {isOpen && !isHeld && <Steps parcel={parcel} hasEndings={hasEndings} />}
      {isHeld && order.fulfilment === 'packed' && (
        <div className="row">
          <ActionButton action={`${path}/left`} confirm={t('admin-dispatch.hold.confirmLeft')}>
            {t('admin-dispatch.hold.left')}
          </ActionButton>
        </div>
      )}
      {(takesNumber || form) && (
        <Form
          id="parcel"
          action={href(path)}
          state={form ?? blankForm({ trackingNumber: isSent ? order.tracking_number : '' })}
        >
          <TextField
            name="trackingNumber"
            label={t('orders.parcel.number')}
            autoComplete="off"
            maxLength={40}
          />
          <FormButton>{t(`admin-dispatch.${isSent ? 'saveNumber' : 'sendWithNumber'}`)}</FormButton>
        </Form>
      )}
    </Panel>
  );
}
