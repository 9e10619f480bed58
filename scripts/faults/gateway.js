// As much of Comgate as a card payment needs, on loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const ACCOUNT = { merchant: '123456', secret: 'a gateway on loopback' };

export async function startGateway() {
  const payments = new Map();
  const latestOf = new Map();

  async function answer(request) {
    if (request.method === 'GET') return payments.get(/([^/]+)\.json$/.exec(request.url)[1]);
    const { price, curr, test, email } = await json(request);
    const transId = `FAULT-${payments.size + 1}`;
    payments.set(transId, { transId, price, curr, test, status: 'PENDING' });
    latestOf.set(email, payments.get(transId));
    return { transId, redirect: `${url}/pay/${transId}` };
  }

  const server = createServer((request, response) => {
    answer(request).then(
      (fields) => response.end(JSON.stringify({ code: 0, ...fields })),
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    settings: {
      'comgate.url': url,
      'comgate.merchant': ACCOUNT.merchant,
      'comgate.secret': ACCOUNT.secret,
    },
    /** The buyer pays the payment that the shop has led them to. */
    takePayment: (email) => Object.assign(latestOf.get(email), { status: 'PAID' }),
    async callBack(port, { transId, status }) {
      const response = await fetch(`http://127.0.0.1:${port}/api/payment/callback/comgate`, {
        method: 'POST',
        body: new URLSearchParams({ ...ACCOUNT, transId, status }),
      });
      assert.equal(await response.text(), 'OK');
    },
  };
}
