import { formatPostcode } from '../../common/addresses';
import { formatDate } from '../../common/dates';
import { companyName, paymentName } from '../../common/delivery';
import type { Translate } from '../../common/phrases';
import { sentParcelNumber } from '../../common/parcels';
import type { Order } from '../orders';

export interface OrderFact {
  label: string;
  value: string;
}

/** Keeps the facts that have a value, and names them by their keys under `orders.`. */
export function labelFacts(
  t: Translate,
  facts: Record<string, string | false | null | undefined>,
): OrderFact[] {
  return Object.entries(facts).flatMap(([key, value]) =>
    value ? [{ label: t(`orders.${key}`), value }] : [],
  );
}

/** How an order travels and is paid, as mails and the PDF tell it. */
export function deliveryFacts(
  t: Translate,
  order: Order,
  parcelNumber = sentParcelNumber(order),
): OrderFact[] {
  const { company, pickup_point: point, promised_delivery_day: promised } = order;
  const isExpected = order.state === 'placed' && order.delivered_at === null;
  return labelFacts(t, {
    deliveryMethod: company !== null && companyName(t, company, order.company_name),
    pickupPoint:
      point && `${point.name}\n${point.street}\n${formatPostcode(point.zip)} ${point.city}`,
    'parcel.number': parcelNumber,
    promisedDelivery: isExpected && promised && formatDate(promised),
    paymentMethod: paymentName(t, order.payment),
  });
}
