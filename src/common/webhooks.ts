import type { Phrase } from './phrases';
import type { Section } from './rights';

export const WEBHOOKS_PATH = '/admin/webhooks';

/** The kinds of record that events are about, each with the section that may read it. */
export const RECORD_SECTIONS = {
  order: 'orders',
  invoice: 'invoices',
  product: 'products',
  stock: 'stock',
  customer: 'customers',
  subscriber: 'customers',
} as const satisfies Record<string, Section>;

export type RecordKind = keyof typeof RECORD_SECTIONS;

/** Each event with the kind of record that is its `data`. */
export const EVENT_KINDS = {
  'order.placed': 'order',
  'order.updated': 'order',
  'order.paid': 'order',
  'order.packed': 'order',
  'order.sent': 'order',
  'order.delivered': 'order',
  'order.returned': 'order',
  'order.completed': 'order',
  'order.cancelled': 'order',
  'payment.received': 'order',
  'payment.reversed': 'order',
  'payment.refunded': 'order',
  'invoice.issued': 'invoice',
  'product.updated': 'product',
  'product.deleted': 'product',
  'stock.updated': 'stock',
  'customer.updated': 'customer',
  'customer.deleted': 'customer',
  'subscriber.subscribed': 'subscriber',
  'subscriber.unsubscribed': 'subscriber',
} as const satisfies Record<string, RecordKind>;

export type EventType = keyof typeof EVENT_KINDS;

export const EVENT_TYPES = Object.keys(EVENT_KINDS) as EventType[];

export const TEST_EVENT = 'webhook.test';

/** An HTTP status, or why there was none. */
export type Outcome = '' | `${number}` | 'notPublic' | 'tooSlow' | 'noConnection' | 'restored';

export function isAccepted(outcome: Outcome): boolean {
  return /^2\d\d$/.test(outcome);
}

export function outcomePhrase(outcome: Outcome): Phrase {
  const ofStatus = outcome.startsWith('3') ? 'redirect' : 'status';
  const name = /^\d/.test(outcome) ? ofStatus : outcome;
  return { key: `admin-webhooks.outcome.${name}`, values: { status: outcome } };
}

/** It names a webhook wherever the rest of the address, which may hold a key, must not show. */
export function hostOf({ url }: { url: string }): string {
  return new URL(url).host;
}
