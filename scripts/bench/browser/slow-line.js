// A proxy on loopback that behaves as one slow line, which all of a browser's connections share.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

const BYTES_PER_MS = 400_000 / 8 / 1000;
const ONE_WAY_MS = 200;
const PACKET_BYTES = 1460;

/** One direction of the line. Connections take turns, a packet each. */
function createDirection() {
  const direction = { bytes: 0, carry };
  let freeAt = 0;

  async function send(packet) {
    const now = performance.now();
    // A timer that fires late must not leave the line idle.
    freeAt = Math.max(freeAt, packet.readyAt) + packet.bytes.length / BYTES_PER_MS;
    direction.bytes += packet.bytes.length;
    const sentAt = freeAt;
    await pause(sentAt - now);
    return sentAt;
  }

  async function carry(from, to) {
    let delivered = Promise.resolve();
    const deliver = (sentAt, act) => {
      delivered = delivered.then(() => pause(sentAt + ONE_WAY_MS - performance.now())).then(act);
    };
    for await (const chunk of from) {
      let readyAt = performance.now();
      for (let at = 0; at < chunk.length && to.writable; at += PACKET_BYTES) {
        const bytes = chunk.subarray(at, at + PACKET_BYTES);
        readyAt = await send({ bytes, readyAt });
        deliver(readyAt, () => to.writable && to.write(bytes));
      }
    }
    deliver(performance.now(), () => to.end());
  }

  return direction;
}

/** Runs `use` with the line's origin, and a function that tells the bytes sent to the browser so far. */
export async function withSlowLine(origin, use) {
  const [up, down] = [createDirection(), createDirection()];
  const sockets = [];
  const proxy = createServer({ noDelay: true }, (browser) => {
    const shop = connect({ host: '127.0.0.1', port: new URL(origin).port, noDelay: true });
    sockets.push(browser, shop);
    // A browser drops the connection of an answer that it no longer wants.
    const drop = () => [browser, shop].forEach((socket) => socket.destroy());
    for (const socket of [browser, shop]) socket.on('error', drop);
    up.carry(browser, shop).catch(drop);
    down.carry(shop, browser).catch(drop);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${proxy.address().port}`, () => down.bytes);
  } finally {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  }
}
