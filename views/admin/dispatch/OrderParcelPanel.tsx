import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import { CARRIER_COMPANIES, companyName } from '../../../src/common/delivery';
import { type FormState, blankForm } from '../../../src/common/forms';
import {
  DISPATCH_PATH,
  MOST_PARCELS,
  NUMBER_SEPARATOR,
  isPartlyDelivered,
  parcelPath,
} from '../../../src/common/parcels';
import { say } from '../../../src/common/phrases';
import type { Parcel, TrackedParcel } from '../../../src/shop/dispatch';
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

function TrackedNumber({ number, url, last }: TrackedParcel): ReactElement {
  const { t } = useLocale();
  return (
    <>
      {url ? (
        <a href={url} target="_blank" rel="noreferrer">
          {number}
        </a>
      ) : (
        number
      )}
      {last && (
        <small className="parcel-note muted">
          {last.text || t(`dispatch.state.${last.state}`)} ({formatDateTime(last.checked_at)})
        </small>
      )}
    </>
  );
}

function SplitForm({ parcel: { order } }: OrderParcelPanelProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <details open={order.parcel_count > 1}>
      <summary>{t('admin-dispatch.split.title')}</summary>
      <Form
        id="split"
        action={href(`${parcelPath(order.id)}/split`)}
        state={blankForm({ parcels: String(order.parcel_count) })}
      >
        <TextField
          name="parcels"
          type="number"
          min={1}
          max={MOST_PARCELS}
          label={t('admin-dispatch.split.count')}
          hint={t('admin-dispatch.split.hint')}
        />
        <FormButton>{t('admin-dispatch.split.save')}</FormButton>
      </Form>
    </details>
  );
}

function ParcelFacts({ parcel }: OrderParcelPanelProps): ReactElement {
  const { t, money, language } = useLocale();
  const { order, cod, tracked } = parcel;
  const total = tracked.length;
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
        ...tracked.map((each, index) => ({
          label: t(`orders.parcel.${total > 1 ? 'oneOf' : 'number'}`, {
            position: index + 1,
            total,
          }),
          value: <TrackedNumber {...each} />,
        })),
      ]}
    />
  );
}

function Steps({ parcel, hasEndings }: OrderParcelPanelProps): ReactElement {
  const { t, href } = useLocale();
  const { order, hasLabel, isConnected } = parcel;
  const path = parcelPath(order.id);
  const isReady = order.sent_at === null && parcel.mayLeave && !parcel.packetToCheck;
  const needsPacking = order.fulfilment === 'waiting' || (isConnected && !hasLabel);
  const step = needsPacking ? 'pack' : 'send';
  const paper = (name: string, text: string): ReactElement => (
    <LinkButton icon="printer" href={href(`${DISPATCH_PATH}/${name}?ids=${order.id}`)}>
      {text}
    </LinkButton>
  );
  return (
    <div className="row">
      {isReady && !parcel.isSentByHand && (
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
      {hasEndings && order.sent_at !== null && !isPartlyDelivered(parcel.tracked) && (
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

/** A second button to send by would leave a typed number behind. */
function NumberButton({ parcel }: OrderParcelPanelProps): ReactElement {
  const { t } = useLocale();
  if (parcel.isSentByHand)
    return <FormButton look="primary">{t('admin-dispatch.send')}</FormButton>;
  const isSent = parcel.order.sent_at !== null;
  return <FormButton>{t(`admin-dispatch.${isSent ? 'saveNumber' : 'sendWithNumber'}`)}</FormButton>;
}

export function OrderParcelPanel({
  parcel,
  form,
  hasEndings,
}: OrderParcelPanelProps): ReactElement {
  const { t, href } = useLocale();
  const { order, packetToCheck, problem } = parcel;
  const path = parcelPath(order.id);
  const isSent = order.sent_at !== null;
  const isOpen = order.state !== 'cancelled';
  const isHeld = parcel.holds.length > 0;
  const hasParcels = order.parcel_count > 1 || CARRIER_COMPANIES.some((id) => id === order.company);
  const maySplit = isOpen && !isSent && !isHeld && hasParcels;
  const knownNumbers = isSent
    ? order.tracking_number
    : parcel.labelled.map((packet) => packet.barcode).join(NUMBER_SEPARATOR);
  const takesNumber = isOpen && (isSent || (parcel.mayLeave && !parcel.hasLabel));
  return (
    <Panel title={t('admin-dispatch.parcel')} actions={<ParcelStatus parcel={parcel} />}>
      {problem && <Alert tone="warning">{say(t, problem)}</Alert>}
      {packetToCheck && (
        <ActionButton
          action={`${path}/release`}
          fields={{ packet: packetToCheck.id }}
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
      {maySplit && <SplitForm parcel={parcel} />}
      {(takesNumber || form) && (
        <Form
          id="parcel"
          action={href(path)}
          state={form ?? blankForm({ trackingNumber: knownNumbers })}
        >
          <TextField
            name="trackingNumber"
            label={t('orders.parcel.number')}
            autoComplete="off"
            hint={order.parcel_count > 1 ? t('admin-dispatch.numbersHint') : undefined}
          />
          <NumberButton parcel={parcel} />
        </Form>
      )}
    </Panel>
  );
}
