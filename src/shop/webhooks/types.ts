import type { Instant } from '../../common/dates';
import type { EventType, Outcome, RecordKind, TEST_EVENT } from '../../common/webhooks';

export interface WebhookRow {
  id: number;
  url: string;
  /** With spaces between them. */
  events: string;
  secret: string;
  /** The API token that made it, and with which it ends. */
  token_id: number | null;
  active: boolean;
  /** Only the operator's command allows it. */
  may_be_private: boolean;
  /** From a restore until the owner confirms the restored shop. */
  is_held: boolean;
  /** In a row, whichever the messages were. */
  failures: number;
  last_failure: Outcome;
  failing_since: Instant | null;
  rests_until: Instant | null;
  /** One process at a time sends to a receiver, and this is its lease. */
  busy_until: Instant | null;
  created_at: Instant;
}

export interface Webhook extends Omit<WebhookRow, 'events'> {
  events: EventType[];
}

/** How far a webhook has got in one of the API's lists. */
export interface Position {
  webhook_id: number;
  kind: RecordKind;
  since: Instant;
  /** Empty unless it is in the middle of a long run of changes. */
  cursor: string;
}

export type DeliveryState = 'waiting' | 'delivered' | 'failed';

/** One event for one receiver: a place in its queue, and then a line of its log. */
export interface Delivery {
  id: number;
  webhook_id: number;
  /** Random, since a restored shop gives out row numbers a second time. */
  message_id: string;
  type: EventType | typeof TEST_EVENT;
  kind: RecordKind | 'test';
  /** What the API calls the record: a number, a code or an address. */
  key: string;
  state: DeliveryState;
  /** It may be one of thousands, so the other events go first. */
  is_bulk: boolean;
  /** About an erased person: it leaves no line in the log. */
  is_fleeting: boolean;
  attempts: number;
  outcome: Outcome;
  occurred_at: Instant;
  queued_at: Instant;
  next_at: Instant;
  tried_at: Instant | null;
  /** JSON, for a record that cannot be read again. Others are read as they are sent. */
  data: string;
  /** As it was last sent. */
  body: string;
}

export interface ShopEvent {
  type: EventType;
  key: string;
  data?: object;
  isBulk?: boolean;
  at?: Instant;
}
