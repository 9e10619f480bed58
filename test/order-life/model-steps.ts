/** What can happen to an order, and a record of it that is kept apart from the shop's own. */
import { DAY, HOUR, addDays, dayOf } from '../../src/common/dates';
import { sum } from '../../src/common/money';
import { fromThousandths, subtractQuantities, toThousandths } from '../../src/common/quantities';
import { openBuffer } from '../../src/formats/source';
import {
  decideCase,
  listKeptPieces,
  listWithdrawablePieces,
  listWithdrawnPieces,
  loadCase,
  submitClaim,
  submitWithdrawal,
} from '../../src/shop/claims';
import { listParcelLines } from '../../src/shop/dispatch';
import { orderLineKey } from '../../src/shop/options';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  markDelivered,
  markPacked,
  recordPayment,
  refundOrder,
  refundSurplus,
  returnParcel,
  settleRefund,
} from '../../src/shop/order-life';
import { checkOrderAttempts, startPayment } from '../../src/shop/gateways';
import { eraseAccount } from '../../src/shop/privacy';
import { refundThroughGateway } from '../../src/shop/gateways/gateway-refund';
import { importFile } from '../../src/shop/imports';
import { chaseUnpaidOrders } from '../../src/shop/deadlines/order-deadlines';
import { reversePayment } from '../../src/shop/bank';
import { amountDue, surplusOf } from '../../src/shop/orders';
import { listRefunds, noteStatementCoverage } from '../../src/shop/payments';
import { fio } from '../bank/files';
import { IBAN, reload } from '../support/orders';
import { createEditSteps } from './model-edits';

const PAID = { status: 'PAID' };
const GATEWAY_ANSWERS = {
  'comgate-card': { first: PAID },
  'comgate-instalments': {
    first: { status: 'AUTHORIZED' },
    paid: PAID,
    failed: { status: 'CANCELLED' },
  },
  stripe: {
    first: { status: 'complete' },
    paid: { payment_status: 'paid' },
    failed: { payment_intent: { id: 'pi_failed', status: 'canceled' } },
  },
};

export const WAYS = {
  transfer: { payment: 2 },
  'on account': { payment: 2, allowUnpaid: true },
  invoice: { payment: 40 },
  'gift card and invoice': { payment: 40, hasGiftCard: true },
  'cash on delivery': { payment: 1 },
  'gift card and transfer': { payment: 2, hasGiftCard: true },
  'gift card and cash': { payment: 1, hasGiftCard: true },
  'gift card and card': { payment: 30, gateway: 'comgate-card', hasGiftCard: true },
  card: { payment: 30, gateway: 'comgate-card' },
  debit: { payment: 30, gateway: 'stripe' },
  instalments: { payment: 20, gateway: 'comgate-instalments' },
};

let serial = 0;

export const worthOf = (order) => order.total - order.credited;

export function createLife({ shop, fakes, random, way, account, someGoods }) {
  const { below, oneOf } = random;
  const facts = {
    /** What the shop has been told has come, by the id of the ledger's row if it can be reversed. */
    receipts: [],
    /** What the label asks for at the door, until the carrier hands it over or the parcel is back. */
    cashOnLabel: 0,
    /** A debit or a loan that is not decided yet. */
    underWay: undefined,
    /** The most pieces of a line that may be sent, after the withdrawals that were accepted. */
    mayBeSent: new Map(),
    openCases: [],
    hasReversed: false,
    isErased: false,
  };

  async function noteReceipt(order, amount) {
    const rows = shop.db('payments').where({ order_id: order.id, kind: 'receipt' });
    facts.receipts.push({ id: (await rows.orderBy('id', 'desc').first()).id, amount });
  }

  async function typePayment(open, order, amount, source = 'transfer') {
    const transfer = { source, externalId: `M${(serial += 1)}`, amount, currency: order.currency };
    await recordPayment(open, order.id, transfer);
    await noteReceipt(order, amount);
  }

  async function payThroughBank(open, order) {
    const [amount, day] = [amountDue(order), dayOf(shop.clock.now())];
    const line = { id: (serial += 1), amount, day, symbol: order.number, currency: order.currency };
    await importFile(open, await openBuffer(Buffer.from(fio([line]))), {});
    const stored = await shop.db('bank_lines').orderBy('id', 'desc').first();
    if (stored.state === 'paired') await noteReceipt(order, amount);
  }

  async function openAttempt(open, order) {
    const url = await startPayment(open, order.id, way.gateway);
    return [...fakes.comgate.payments, ...fakes.stripe.sessions].find(({ id }) =>
      url.endsWith(`/pay/${id}`),
    );
  }

  async function payAtGateway(open, order) {
    const payment = await openAttempt(open, order);
    const { first } = GATEWAY_ANSWERS[way.gateway];
    Object.assign(payment, first);
    await checkOrderAttempts(open, order.id);
    if (first === PAID) facts.receipts.push({ amount: amountDue(order) });
    else facts.underWay = { payment, amount: amountDue(order) };
  }

  async function answerAtGateway(open, order, answer) {
    const { payment, amount } = facts.underWay;
    Object.assign(payment, GATEWAY_ANSWERS[way.gateway][answer]);
    await checkOrderAttempts(open, order.id);
    facts.underWay = undefined;
    if (answer === 'paid') facts.receipts.push({ amount });
  }

  async function handOverCash(open, order) {
    await typePayment(open, order, facts.cashOnLabel, 'cod');
    facts.cashOnLabel = 0;
  }

  const partOf = ({ quantity, sold_by }) =>
    sold_by ? fromThousandths(below(toThousandths(quantity) + 1)) : below(quantity + 1);

  const somePieces = (pieces) =>
    Object.fromEntries(
      pieces
        .map((line) => [line.id, oneOf([line.quantity, line.quantity, partOf(line)])])
        .filter(([, quantity]) => quantity > 0),
    );

  async function piecesOfCase(open, order, record) {
    const kept = await listKeptPieces(open, order);
    if (!record.items) return somePieces(kept);
    const left = (id) => kept.find((each) => each.id === id)?.quantity ?? 0;
    const withdrawn = await listWithdrawnPieces(open, order, [record]);
    return Object.fromEntries(
      withdrawn.map(({ id, quantity }) => [id, Math.min(quantity, left(id))]),
    );
  }

  function expectPromiseKept(before, after, closed) {
    const takenBack = worthOf(before) - worthOf(after);
    const isPaidUp = amountDue(before) <= facts.cashOnLabel;
    if (isPaidUp) expect(closed.refund).toBeGreaterThanOrEqual(takenBack);
  }

  /** Each is `[whether it can happen now, what happens]`. The shop may still refuse it. */
  const steps = {
    pay: [
      (order) =>
        !facts.underWay && (order.payment === 1 ? facts.cashOnLabel > 0 : amountDue(order) > 0),
      (open, order) => {
        if (order.payment === 1) return handOverCash(open, order);
        if (way.gateway && order.payment === way.payment) return payAtGateway(open, order);
        return below(2) ? payThroughBank(open, order) : typePayment(open, order, amountDue(order));
      },
    ],
    mistype: [
      () => true,
      (open, order) =>
        typePayment(open, order, oneOf([order.total, order.total * 100, 1 + below(3000)])),
    ],
    answer: [
      () => facts.underWay,
      (open, order) => answerAtGateway(open, order, oneOf(['paid', 'paid', 'failed'])),
    ],
    reverse: [
      () => facts.receipts.some((receipt) => receipt.id),
      async (open, order) => {
        const receipt = oneOf(facts.receipts.filter(({ id }) => id));
        const rightAmount = oneOf([undefined, undefined, order.total, 1 + below(3000)]);
        await reversePayment(open, order.id, { paymentId: receipt.id, rightAmount });
        facts.receipts = facts.receipts.filter((each) => each !== receipt);
        if (rightAmount) await noteReceipt(order, rightAmount);
      },
    ],
    pack: [
      (order) => order.fulfilment === 'waiting',
      async (open, order) => {
        await markPacked(open, order.id);
        expect(facts.openCases.filter(({ register }) => register === 'withdrawals')).toEqual([]);
      },
    ],
    send: [
      (order) => order.sent_at === null,
      async (open, order) => {
        await dispatchOrder(open, order.id, { allowUnpaid: way.allowUnpaid });
        facts.cashOnLabel = order.payment === 1 ? amountDue(order) : 0;
        expect(facts.openCases.filter(({ register }) => register === 'withdrawals')).toEqual([]);
        for (const line of await listParcelLines(open, [order.id])) {
          expect(line.quantity).toBeLessThanOrEqual(
            facts.mayBeSent.get(orderLineKey(line)) ?? Infinity,
          );
        }
      },
    ],
    deliver: [
      (order) => order.fulfilment === 'sent',
      (open, order) => markDelivered(open, order.id),
    ],
    correct: [
      (order) => order.sent_at === null,
      async (open, order) => {
        await shop.set({ 'prices.align': oneOf(['all', 'cod']) });
        const change = oneOf([{ items: someGoods() }, { contact: { note: `${(serial += 1)}` } }]);
        const after = await correctOrder(await shop.open(), order.id, change);
        if (change.items) facts.mayBeSent.clear();
        if (order.is_aligned) expect(after.total % (order.currency === 'EUR' ? 5 : 100)).toBe(0);
        else expect(after.alignment).toBe(0);
      },
    ],
    ...createEditSteps({ random, way }),
    payOldAmount: [
      (order) =>
        way.gateway === 'comgate-card' &&
        order.sent_at === null &&
        order.state === 'placed' &&
        amountDue(order) > 0,
      async (open, order) => {
        const payment = await openAttempt(open, order);
        const extras = oneOf([
          [],
          [{ name: 'Rytie', price: 1 + below(900), vatClass: 'standard' }],
        ]);
        const discount = { kind: 'percent', percent: below(60) + 1 };
        const edited = await correctOrder(open, order.id, { extras, discount });
        Object.assign(payment, PAID);
        await checkOrderAttempts(open, order.id);
        facts.receipts.push({ amount: amountDue(order) });
        if (edited.revision > order.revision) expect(surplusOf(await reload(shop, order))).toBe(0);
      },
    ],
    withdraw: [
      (order) => order.state !== 'cancelled',
      async (open, order) => {
        const quantities = somePieces(await listWithdrawablePieces(open, order));
        const buyer = { name: 'Jana', email: order.email, note: '', iban: oneOf([IBAN, '']) };
        const request = { ...buyer, quantities, key: `${(serial += 1)}`, language: 'sk' };
        const { id } = await submitWithdrawal(open, order.id, request);
        facts.openCases.push({ register: 'withdrawals', id });
      },
    ],
    claim: [
      (order) => order.delivered_at !== null,
      async (open, order) => {
        const request = { type: 1, note: `${(serial += 1)}`, iban: IBAN, language: 'sk' };
        facts.openCases.push({
          register: 'claims',
          id: (await submitClaim(open, order.id, request)).id,
        });
      },
    ],
    decide: [
      () => facts.openCases.length > 0,
      async (open, order) => {
        const chosen = oneOf(facts.openCases);
        const record = await loadCase(open, chosen.register, { id: chosen.id });
        const yes = record.items ? 'accepted' : 'refund';
        const outcome = oneOf([yes, yes, yes, 'refused']);
        const quantities = await piecesOfCase(open, order, record);
        const parcel = await listParcelLines(open, [order.id]);
        const earlier = await listRefunds(open, order.id);
        const decision = { outcome, answer: 'Takto', quantities, restock: true, iban: record.iban };
        const closed = await decideCase(open, chosen.register, chosen.id, decision);
        facts.openCases = facts.openCases.filter((each) => each !== chosen);
        if (outcome === 'refused') return;
        for (const line of parcel) {
          const taken = quantities[line.id];
          if (taken)
            facts.mayBeSent.set(orderLineKey(line), subtractQuantities(line.quantity, taken));
        }
        expectPromiseKept(order, await reload(shop, order), closed);
        const added = (await listRefunds(open, order.id)).filter(
          ({ id }) => id > (earlier.at(-1)?.id ?? 0),
        );
        expect(sum(added.map((refund) => refund.amount))).toBe(closed.refund);
        if (record.iban) for (const refund of added) expect(refund.iban).toBe(record.iban);
      },
    ],
    refund: [
      (order) => order.state !== 'cancelled',
      async (open, order) => {
        const quantities = somePieces(await listKeptPieces(open, order));
        const choice = { quantities, shipping: below(3) === 0, restock: below(2) === 0 };
        await refundOrder(open, order.id, { ...choice, key: `${(serial += 1)}` });
      },
    ],
    payOut: [
      () => true,
      async (open, order) => {
        await refundSurplus(open, order.id);
        for (const { id: refundId, gateway } of await listRefunds(open, order.id)) {
          if (gateway) await refundThroughGateway(open, { refundId });
          else await settleRefund(open, order.id, { refundId });
        }
      },
    ],
    cancel: [
      (order) => order.state !== 'cancelled',
      async (open, order) => {
        await (order.sent_at === null ? cancelOrder : returnParcel)(open, order.id);
        facts.cashOnLabel = 0;
      },
    ],
    expire: [
      (order) => order.state === 'placed' && (order.sent_at === null || way.payment === 40),
      async (open, order) => {
        shop.clock.advance(oneOf([2 * HOUR, 2 * DAY, 8 * DAY]));
        const [from, to] = [dayOf(order.created_at), addDays(dayOf(shop.clock.now()), -1)];
        if (from <= to) await noteStatementCoverage(open, { currency: order.currency, from, to });
        await chaseUnpaidOrders(open);
        const hasMoney = facts.underWay || facts.receipts.length > 0;
        if (hasMoney || way.payment === 40)
          expect((await reload(shop, order)).state).toBe('placed');
      },
    ],
    erase: [
      (order) => account && order.state !== 'placed',
      async (open, order) => {
        await eraseAccount(open, account.accountId);
        facts.isErased = true;
        expect(facts.openCases).toEqual([]);
        expect(order.paid - order.refunded).toBe(worthOf(order));
      },
    ],
  };

  return { facts, steps };
}
