import type { Knex } from 'knex';
import { DAY, HOUR, type Instant, MINUTE, addDays, dayOf } from '../../common/dates';
import { PAYMENT } from '../../common/delivery';
import { GIFT_CARD_SOURCE } from '../../common/gift-cards';
import { defineJob } from '../../platform/jobs';
import { mayBePaidByWaitingLine } from '../bank';
import { selectBilled } from '../credit';
import { stateOfOrder } from '../dispatch';
import {
  HELD_ORDER_IDS,
  type Order,
  type OrderRow,
  amountDue,
  listOrderEvents,
  lockOrder,
  recordOrderEvent,
} from '../orders';
import { attemptsStillOpen, attemptsUnderWay } from '../gateways';
import { flagProblem, isCoveredByStatement } from '../payments';
import { type Shop, transact } from '../shop';
import { cancelOrder, markDelivered } from '../order-life';
import { sendReminder } from './reminders';

const GATEWAY_PAYMENTS = [PAYMENT.card, PAYMENT.instalments, PAYMENT.online];
/** After these the debt is a matter for a person, and stays on Today. */
const MOST_INVOICE_REMINDERS = 3;

/** After each of these the buyer has their whole time to pay again. */
const FRESH_STARTS = ['payment_declined', 'payment_reversed', 'payment_changed'];

type Selection = (shop: Shop) => Knex.QueryBuilder;

/** Each order is selected again under its lock, because money may have arrived meanwhile. */
async function forEachOrder(
  shop: Shop,
  select: Selection,
  act: (shop: Shop, order: Order) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  for (const id of (await select(shop).orderBy('id').pluck('id')) as number[]) {
    await transact(shop, async (shop) => {
      const order = await lockOrder(shop, id);
      if (await select(shop).where({ id }).first('id')) await act(shop, order);
    }).catch((error: unknown) => failures.push(error));
  }
  // One order that fails must not hold up those after it.
  if (failures.length > 0) throw failures[0];
}

function waitingLines({ db }: Shop): Knex.QueryBuilder {
  return db('bank_lines')
    .where('bank_lines.state', 'waiting')
    .whereRaw('bank_lines.order_id = orders.id');
}

/**
 * An order that holds any money is left to the operator; one on its way is waited for.
 * What a gift card gave goes back by itself, so it holds nothing up.
 */
function unpaidFor(age: number, payments: number[]): Selection {
  return (shop) => {
    const { db, clock } = shop;
    return db('orders')
      .where({ state: 'placed', paid_at: null, sent_at: null })
      .whereIn('payment_state', ['unpaid', 'partly_paid'])
      .whereIn('payment', payments)
      .where('created_at', '<=', clock.now() - age)
      .whereNotExists(
        db('payments')
          .whereRaw('payments.order_id = orders.id')
          .whereNot({ source: GIFT_CARD_SOURCE })
          .whereNull('reverses_id')
          .whereRaw(
            'not exists (select 1 from payments later where later.reverses_id = payments.id)',
          ),
      )
      .whereNotExists(attemptsUnderWay(shop))
      .whereNotExists(
        db('order_events')
          .whereRaw('order_events.order_id = orders.id')
          .whereIn('kind', FRESH_STARTS)
          .where('order_events.created_at', '>', clock.now() - age),
      )
      .whereNotExists(waitingLines(shop));
  };
}

function expiredAfter(age: number, payments: number[]): Selection {
  return (shop) => unpaidFor(age, payments)(shop).whereNotExists(attemptsStillOpen(shop));
}

async function remind(shop: Shop, age: number, payments: number[]): Promise<void> {
  const select: Selection = (shop) =>
    unpaidFor(
      age,
      payments,
    )(shop)
      .whereNull('reminded_at')
      .whereNot({ email: '' })
      .whereRaw(`id not in (${HELD_ORDER_IDS})`);
  await forEachOrder(shop, select, sendReminder);
}

/** Such an order is never cancelled: its goods are with the buyer. */
function invoicesToRemindOf(shop: Shop): Knex.QueryBuilder {
  const { db, clock, settings } = shop;
  const dueBy = addDays(dayOf(clock.now()), -settings['payments.invoice_reminder_days']);
  const remindedBy = clock.now() - settings['payments.invoice_repeat_days'] * DAY;
  const reminders = db('order_events')
    .whereRaw('order_events.order_id = orders.id')
    .where({ kind: 'reminded' })
    .whereRaw('order_events.created_at >= orders.sent_at')
    .count();
  return selectBilled(shop)
    .whereNotNull('sent_at')
    .where('due_on', '<=', dueBy)
    .whereRaw('coalesce(reminded_at, 0) <= ?', [remindedBy])
    .whereRaw('? < ?', [reminders, MOST_INVOICE_REMINDERS])
    .whereNotExists(waitingLines(shop))
    .whereNotExists(attemptsUnderWay(shop));
}

async function expire(shop: Shop, order: OrderRow): Promise<void> {
  await recordOrderEvent(shop, order.id, 'expired');
  await cancelOrder(shop, order.id);
}

async function startOfWait(shop: Shop, order: OrderRow): Promise<Instant> {
  const events = await listOrderEvents(shop, order.id);
  return events.findLast(({ kind }) => FRESH_STARTS.includes(kind))?.created_at ?? order.created_at;
}

/** Without a statement the shop cannot know that the money has not come, so the owner is asked. */
async function expireTransfer(shop: Shop, order: OrderRow, time: number): Promise<void> {
  const start = await startOfWait(shop, order);
  const deadline = start + time;
  const isCovered = await isCoveredByStatement(shop, order.currency, order.created_at, deadline);
  if (isCovered && !(await mayBePaidByWaitingLine(shop, order))) return expire(shop, order);
  const problem = { order_id: order.id, kind: 'overdue' } as const;
  const asked = shop.db('payment_problems').where(problem).where('created_at', '>', start);
  if (await asked.first('id')) return;
  const debt = { amount: amountDue(order), currency: order.currency };
  await flagProblem(shop, { ...problem, ...debt, payment_id: null });
}

export async function chaseUnpaidOrders(shop: Shop): Promise<void> {
  const { settings } = shop;
  const cardTime = settings['payments.card_expiry_hours'] * HOUR;
  const transferTime = settings['payments.transfer_expiry_days'] * DAY;
  await forEachOrder(shop, expiredAfter(cardTime, GATEWAY_PAYMENTS), expire);
  await forEachOrder(shop, expiredAfter(transferTime, [PAYMENT.transfer]), (shop, order) =>
    expireTransfer(shop, order, transferTime),
  );
  await remind(shop, settings['payments.card_reminder_hours'] * HOUR, GATEWAY_PAYMENTS);
  await remind(shop, settings['payments.transfer_reminder_days'] * DAY, [PAYMENT.transfer]);
  await forEachOrder(shop, invoicesToRemindOf, sendReminder);
}

export const paymentsChaseJob = defineJob('payments.chase', chaseUnpaidOrders, {
  every: 10 * MINUTE,
  outward: true,
});

/**
 * A parcel that its carrier reports on is delivered when the carrier says so. One whose refund
 * depends on its being collected is never presumed to be.
 */
export async function presumeDeliveries(shop: Shop): Promise<void> {
  const sentBy = shop.clock.now() - shop.settings['orders.delivered_after_days'] * DAY;
  await forEachOrder(
    shop,
    ({ db }) =>
      db('orders')
        .where({ state: 'placed', fulfilment: 'sent' })
        .where('sent_at', '<=', sentBy)
        .whereRaw('refunded + refund_due <= paid')
        .whereNotExists(stateOfOrder(db)),
    (shop, order) => markDelivered(shop, order.id),
  );
}

export const ordersDeliverJob = defineJob('orders.deliver', presumeDeliveries, { every: HOUR });
