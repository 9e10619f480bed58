import { cartPart, profilePart, reviewsPart } from './customer-parts';
import { oldOrdersPart } from './old-order-parts';
import { invoicesPart, ordersPart } from './order-parts';
import { type DataPart, keptRows, ownRows } from './part';
import { sellerParts } from './seller-parts';
import { claimParts } from './claim-parts';
import { newsletterPart } from './newsletter-parts';
import { watchdogParts } from './watchdog-parts';
import { webhooksPart } from './webhook-parts';
import { communityParts } from './community-parts';
import { streamParts } from './stream-parts';

export { type Person, loadPerson } from './part';

/** Everything held about a person. A test fails on a table with an `account_id` that is not here. */
export const DATA_PARTS: readonly DataPart[] = [
  profilePart,
  ownRows('account_contacts', ['kind', 'value', 'is_main']),
  ownRows('account_roles', ['role', 'rights']),
  ownRows('role_requests', ['role', 'created_at']),
  ownRows('social_identities', ['provider', 'subject', 'created_at']),
  ownRows('account_tokens', ['purpose', 'expires_at']),
  ownRows('second_factors', ['account_id']),
  ownRows('recovery_codes', ['account_id']),
  ownRows('sessions', ['expires_at']),
  ownRows('account_messages', ['sender', 'subject', 'text', 'read_at', 'created_at']),
  ownRows('unlocks', ['guide_id', 'attachment_id', 'source', 'created_at']),
  ownRows('favorites', ['product_id', 'guide_id', 'category_name', 'created_at']),
  ownRows('point_balances', ['balance']),
  ownRows('point_entries', ['value', 'kind', 'name', 'last_day', 'created_at']),
  ownRows('point_lots', ['remaining', 'last_day']),
  ownRows('point_claims', ['item_id', 'created_at']),
  ownRows('referral_codes', ['code']),
  ownRows('journal_entries', ['shape', 'cells']),
  ownRows('credit_terms', ['due_days', 'credit_limit']),
  ...sellerParts,
  ...claimParts,
  newsletterPart,
  ...watchdogParts,
  ...communityParts,
  ...streamParts,
  cartPart,
  reviewsPart,
  ordersPart,
  oldOrdersPart,
  invoicesPart,
  webhooksPart,
  // A personal voucher names nobody, and without its holder anyone could use it.
  keptRows('vouchers', ['code', 'type', 'value', 'date_to']),
];
