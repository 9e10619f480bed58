import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * An outside service on loopback. `answer` gets `{method, url, headers, bytes, text}` and returns
 * `{status, headers, body}`; an object body is sent as JSON. While `isDown`, connections drop.
 */
export async function startFakeService(answer) {
  const service = { url: '', requests: [], isDown: false, stop };
  const server = createServer({ keepAliveTimeout: 600_000 }, async (request, response) => {
    if (service.isDown) return request.socket.destroy();
    const { method, headers } = request;
    const bytes = await buffer(request);
    const url = new URL(request.url, service.url);
    const received = { method, headers, bytes, text: bytes.toString(), url };
    service.requests.push(received);
    const { status = 200, headers: own, body = '' } = (await answer(received)) ?? { status: 404 };
    const isJson = typeof body === 'object' && !Buffer.isBuffer(body);
    response.writeHead(status, { ...(isJson && { 'content-type': 'application/json' }), ...own });
    response.end(isJson ? JSON.stringify(body) : body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  service.url = `http://127.0.0.1:${server.address().port}`;

  async function stop() {
    server.closeAllConnections();
    await once(server.close(), 'close');
  }
  return service;
}
