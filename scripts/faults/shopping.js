// Shoppers and a gateway that repeat whatever a dying server leaves unanswered.
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { BUYER } from '../bench/shops/jarmok-orders.js';
import { createVisitor } from '../bench/visitor.js';
import { PRODUCT_IDS } from './shop.js';

const POST_AND_CARD = { company: 0, payment: 30 };
const BROKEN_OFF = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];

/** What the shop has acknowledged, and how many requests of each step were broken off. */
export function createTally() {
  const brokenOff = { cart: 0, order: 0, payment: 0, callback: 0 };
  return { orders: [], payments: [], brokenOff };
}

/** Any answer but success ends the run: only silence is expected of a killed server. */
async function repeat({ tally }, step, send) {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      const code = error.cause?.code ?? error.code;
      if (BROKEN_OFF.includes(code)) tally.brokenOff[step] += 1;
      else if (code !== 'ECONNREFUSED') throw error;
      await pause(randomInt(20, 100));
    }
  }
}

export async function placeOrder(run) {
  const visitor = createVisitor(run.port);
  const call = (step, path, fields) => repeat(run, step, () => visitor.call(path, fields));
  const id = PRODUCT_IDS[randomInt(PRODUCT_IDS.length)];
  await call('cart', '/api/cart/add', { id, quantity: randomInt(1, 4) });
  await call('cart', '/api/cart/shipping', POST_AND_CARD);
  const submissionKey = randomUUID();
  const email = `${submissionKey}@buyer.test`;
  let sentAt;
  const { data: reference } = await repeat(run, 'order', () => {
    sentAt = Date.now();
    return visitor.call('/api/cart/submit', { ...BUYER, email, submissionKey });
  });
  const order = { reference, email, sentAt };
  run.tally.orders.push(order);
  return order;
}

export async function payOrder(run, { reference, email }) {
  const { port, gateway, tally } = run;
  const choose = () =>
    createVisitor(port).submit(`/payment/${reference}`, { gateway: 'comgate-card' });
  await repeat(run, 'payment', choose);
  const payment = gateway.takePayment(email);
  const callBack = () => repeat(run, 'callback', () => gateway.callBack(port, payment));
  // A gateway may also send one callback twice at once.
  const callbacks = randomInt(4) === 0 ? [callBack(), callBack()] : [callBack()];
  await Promise.race(callbacks);
  tally.payments.push({ reference, transId: payment.transId, amount: payment.price });
  await Promise.all(callbacks);
}
