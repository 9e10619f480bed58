export const DISPATCH_PATH = '/admin/dispatch';

export const QUEUES = ['to-pack', 'awaiting', 'packed', 'on-the-way', 'problems'] as const;
export type Queue = (typeof QUEUES)[number];

/** What a carrier says of a parcel. `ready` waits at a pickup point. */
export type ParcelState =
  'announced' | 'transit' | 'ready' | 'delivered' | 'returning' | 'returned' | 'cancelled';

export const MOST_PARCELS = 20;

/** Between the numbers of an order's parcels. No carrier's number holds a comma. */
export const NUMBER_SEPARATOR = ', ';

export function trackingNumbersOf(order: { tracking_number: string }): string[] {
  return order.tracking_number === '' ? [] : order.tracking_number.split(NUMBER_SEPARATOR);
}

export function parcelPath(orderId: number): string {
  return `${DISPATCH_PATH}/${orderId}`;
}

export function queuePath(queue: Queue): string {
  return queue === 'to-pack' ? DISPATCH_PATH : `${DISPATCH_PATH}?queue=${queue}`;
}

/** The buyer learns the number when the parcel leaves: until then a correction can void it. */
export function sentParcelNumber(order: {
  sent_at: number | null;
  tracking_number: string;
}): string {
  return order.sent_at === null ? '' : order.tracking_number;
}

/** Whether some of an order's parcels have reached its buyer, and others have not. */
export function isPartlyDelivered(parcels: { last?: { state: ParcelState } }[]): boolean {
  const arrived = parcels.filter(({ last }) => last?.state === 'delivered').length;
  return arrived > 0 && arrived < parcels.length;
}
