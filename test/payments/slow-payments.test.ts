import { DAY, HOUR } from '../../src/common/dates';
import { dispatchOrder, refundOrder } from '../../src/shop/order-life';
import { decideCase, submitClaim } from '../../src/shop/claims';
import { checkRefunds } from '../../src/shop/gateways/gateway-refund';
import { chaseUnpaidOrders } from '../../src/shop/deadlines/order-deadlines';
import { listRefunds } from '../../src/shop/payments';
import { lifeOf } from '../order-life/life';
import { signedIn } from '../support/accounts';
import { reload } from '../support/orders';
import { useGatewayShop } from './gateway-shop';

const { shop, fakes, order40, start, poll } = useGatewayShop();
const { run, mails } = lifeOf(shop);

beforeEach(() => shop.db('jobs').delete());

async function stateAfter(order, time) {
  await poll(time);
  await chaseUnpaidOrders(await shop.open());
  return (await reload(shop, order)).state;
}

test.each([
  ['a bank debit', 30, 'stripe', { status: 'complete' }, { payment_status: 'paid' }],
  ['an approved loan', 20, 'comgate-instalments', { status: 'AUTHORIZED' }, { status: 'PAID' }],
  ['a loan under review', 20, 'comgate-instalments', {}, { status: 'PAID' }],
])('an order waits for %s as long as it takes', async (_, payment, key, underWay, paid) => {
  const order = await order40({ payment });
  const atGateway = Object.assign(await start(order, key), underWay);
  expect(await stateAfter(order, 9 * DAY)).toBe('placed');
  Object.assign(atGateway, paid);
  await poll(DAY);
  expect(await reload(shop, order)).toMatchObject({ state: 'placed', payment_state: 'paid' });
});

test('nobody is asked to pay while a debit is on its way, and its failure starts the day anew', async () => {
  const order = await order40();
  const session = Object.assign(await start(order, 'stripe'), { status: 'complete' });
  await stateAfter(order, 5 * DAY);
  const tracker = await shop.visitor().get(`/sledovanie-zasielky/${order.reference}`);
  expect(tracker.words()).toContain('neplaťte znova');
  expect(await mails(order)).toEqual(['placed']);
  session.payment_intent.status = 'requires_payment_method';
  expect([await stateAfter(order, DAY), await stateAfter(order, 2 * HOUR)]).toEqual([
    'placed',
    'placed',
  ]);
  expect(await mails(order)).toEqual(['placed', 'reminder']);
  expect(await stateAfter(order, DAY)).toBe('cancelled');
});

test('an order is not cancelled under a buyer who is at the gateway in its last minutes', async () => {
  const order = await order40();
  shop.clock.advance(DAY - 1000);
  const payment = await start(order);
  expect(await stateAfter(order, HOUR)).toBe('placed');
  payment.status = 'CANCELLED';
  expect(await stateAfter(order, 12 * HOUR)).toBe('cancelled');
});

async function sentByCard() {
  const order = await order40();
  Object.assign(await start(order, 'stripe'), { status: 'complete', payment_status: 'paid' });
  await poll(HOUR);
  return run(dispatchOrder, order);
}

test('a card that has turned a refund down is not tried with the next one', async () => {
  const order = await sentByCard();
  await run(refundOrder, order, { key: 'a', quantities: {}, shipping: true, restock: false });
  await shop.runJobs();
  fakes.stripe.failRefund();
  await checkRefunds(await shop.open());
  await run(refundOrder, order, {
    key: 'b',
    quantities: { [order.lines[0].id]: 1 },
    restock: false,
  });
  expect(await run(listRefunds, order)).toMatchObject([
    { amount: 390, gateway: null },
    { amount: 3610, gateway: null },
  ]);
  expect(
    (await shop.visitor().get(`/reklamacia/${order.reference}`)).$('[name=iban]'),
  ).toHaveLength(1);
});

test('a card refund is never shown as work to do, before or after it has gone', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const order = await sentByCard();
  const { id } = await run(submitClaim, order, { type: 1, note: 'Trhá sa', language: 'sk' });
  const decision = { outcome: 'refund', answer: '', quantities: { [order.lines[0].id]: 1 } };
  await decideCase(await shop.open(), 'claims', id, decision);
  const read = async () => [
    (await admin.get(`/en/admin/claims/${id}`)).words(),
    (await admin.get(`/en/admin/orders/${order.id}`)).words(),
  ];
  const before = await read();
  await shop.runJobs();
  const after = await read();
  for (const words of before) expect(words).toContain('returns €40.00 by itself');
  expect(after[0]).toContain('€40.00 went back to the customer');
  expect([...before, ...after].join()).not.toMatch(/has not gone|is owed to the customer/);
});
