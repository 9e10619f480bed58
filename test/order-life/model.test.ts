import { HOUR } from '../../src/common/dates';
import { sum } from '../../src/common/money';
import { Refusal } from '../../src/common/refusal';
import { checkBooks } from '../../src/shop/books';
import { saveCreditTerms } from '../../src/shop/credit';
import { issueGiftCard } from '../../src/shop/gift-cards';
import { hasWaitingDocuments } from '../../src/shop/invoices';
import { amountDue } from '../../src/shop/orders';
import { listOpenProblems } from '../../src/shop/payments';
import { GROUPS, place, stockShop } from '../books/walk';
import { useGatewayShop } from '../payments/gateway-shop';
import { addAccount } from '../support/accounts';
import { reload } from '../support/orders';
import { addProduct } from '../support/products';
import { WAYS, createLife, worthOf } from './model-steps';

const SEED = Number(process.env.MODEL_SEED ?? 1);
/** Each round has a shop of its own, since the check of the books reads every order. */
const ROUNDS = Number(process.env.MODEL_ROUNDS ?? 2);
const LIVES_PER_WAY = 3;
const STEPS = 14;

/** How often a step is picked, among those that can happen. The rest have 2. */
const WEIGHTS = {
  pay: 6,
  answer: 4,
  send: 5,
  deliver: 8,
  decide: 6,
  claim: 4,
  erase: 1,
  cancel: 1,
  mistype: 1,
  refund: 1,
  payOut: 1,
  reroute: 1,
  changePayment: 1,
  reprice: 1,
  discount: 1,
  addFreeLine: 1,
};

function createRandom(seed) {
  let state = (seed * 7_654_321) % 2_147_483_647;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  return { below, oneOf: (choices) => choices[below(choices.length)] };
}

async function expectSound(shop, order, facts) {
  const open = await shop.open();
  expect(await checkBooks(open)).toEqual([]);
  const received = sum(facts.receipts.map((receipt) => receipt.amount));
  expect(order.paid).toBe(received + order.paid_by_gift_card);
  expect(order.gift_card_share).toBeLessThanOrEqual(order.total);

  // Money beyond what the buyer keeps is owed to them, or stands before staff as a problem.
  const kept = order.paid - order.refunded - order.refund_due;
  const problems = await listOpenProblems(open, order.id);
  if (kept > worthOf(order)) expect(problems).not.toEqual([]);
  if (order.state === 'cancelled') expect(amountDue(order)).toBe(0);
  if (order.payment === 40 && order.sent_at !== null) {
    expect(order.due_on !== null || (await hasWaitingDocuments(open, order.id))).toBe(true);
    // Without any money, a credit note can only lower the debt.
    if (order.paid === 0) expect([order.refund_due, amountDue(order)]).toEqual([0, worthOf(order)]);
  }
  if (received === 0 && facts.cashOnLabel > 0 && !facts.hasReversed) {
    expect(amountDue(order)).toBe(facts.cashOnLabel);
  }
  if (order.paid === 0 && order.total > 0) {
    expect(order.paid_at).toBeNull();
    const points = await shop.db('point_entries').where({ source: `order:${order.id}` });
    expect(sum(points.map((entry) => entry.value))).toBe(0);
  }
}

/** A card never gains by an order, never pays more than is kept, and gets all back in the end. */
async function expectCardFair(shop, order, card) {
  const { balance } = await shop.db('gift_cards').where({ id: card.id }).first();
  expect(balance).toBeLessThanOrEqual(card.amount);
  if (order.state === 'cancelled') expect(balance).toBe(card.amount);
  if (order.currency !== card.currency) return;
  expect(card.amount - balance).toBeLessThanOrEqual(worthOf(order));
  if (order.refunded === 0) expect(card.amount - balance).toBe(order.paid_by_gift_card);
}

const done = new Set();
let stepNames = [];

describe.each(Array.from({ length: ROUNDS }, (_, round) => SEED + round))('seed %i', (seed) => {
  const { shop, fakes } = useGatewayShop();
  const random = createRandom(seed);
  const { below, oneOf } = random;
  let stock, pattern;

  beforeAll(async () => {
    stock = await stockShop(shop);
    pattern = await addProduct(shop, { price: 4.49, fields: { type: 'attachment' } });
  });

  async function live(way) {
    const isDownload = way.payment === 2 && !way.allowUnpaid && below(3) === 0;
    const choices = isDownload ? [pattern] : Object.values(stock.goods);
    const someGoods = () =>
      [...new Set([oneOf(choices), oneOf(choices)])]
        .map((id) => ({
          id,
          quantity: isDownload ? 1 : 1 + below(3),
        }))
        .flatMap(stock.withOptions);
    const account = way.payment === 40 || below(3) > 0 ? await addAccount(shop) : undefined;
    if (way.payment === 40) {
      const terms = { dueDays: oneOf([1, 14]), limit: oneOf([null, 50_000]) };
      await saveCreditTerms(await shop.open(), { account_id: account.accountId }, terms);
    }
    const amount = oneOf([3, 1000, 2499, 30_000]);
    const card =
      way.hasGiftCard && (await issueGiftCard(await shop.open(), { amount, currency: 'EUR' }));
    let order = await place(shop, someGoods(), {
      account,
      payment: way.payment,
      gift_card_id: card?.id ?? null,
      group: oneOf(GROUPS),
      country: oneOf(['sk', 'sk', 'cz']),
      voucher_id: oneOf([null, null, ...stock.vouchers]),
    });
    const { facts, steps } = createLife({ shop, fakes, random, way, account, someGoods });
    stepNames = Object.keys(steps);
    const story = [];
    try {
      while (story.length < STEPS && !facts.isErased) {
        const possible = stepNames.filter((name) => steps[name][0](order));
        // Time is what a payment under way has to survive.
        if (facts.underWay && possible.includes('expire'))
          possible.push('expire', 'expire', 'expire');
        const name = oneOf(possible.flatMap((each) => Array(WEIGHTS[each] ?? 2).fill(each)));
        shop.clock.advance(HOUR);
        story.push(name);
        try {
          await steps[name][1](await shop.open(), order);
          done.add(name);
          facts.hasReversed ||= name === 'reverse';
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          story.push(`${story.pop()} (${error.code})`);
        }
        order = await reload(shop, order);
        await expectSound(shop, order, facts);
        if (card) await expectCardFair(shop, order, card);
      }
    } catch (error) {
      throw new Error(`After ${story.join(', ')}:\n${error.message}`, { cause: error });
    }
  }

  test.each(Object.keys(WAYS))(
    'paid by %s, an order keeps its books and its promises, and sends nothing withdrawn',
    async (name) => {
      for (let count = 0; count < LIVES_PER_WAY; count += 1) await live(WAYS[name]);
    },
  );

  test('the gateways have sent back exactly what the ledger says', async () => {
    const sent = [...fakes.comgate.refunds, ...fakes.stripe.refunds];
    const booked = await shop
      .db('payments')
      .where({ kind: 'refund' })
      .whereIn('source', ['comgate', 'stripe']);
    expect(sum(sent.map(({ amount }) => Number(amount)))).toBe(
      sum(booked.map(({ amount }) => amount)),
    );
  });
});

test('every kind of step has happened', () => {
  expect([...done].sort()).toEqual([...stepNames].sort());
});
