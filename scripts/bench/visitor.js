import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync };
// An idle connection is dropped before any of the servers would close it under a request.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** A client that keeps cookies and accepts compression. An error or a redirect throws. */
export function createVisitor(port) {
  const cookies = new Map();

  async function send(method, path, body, type) {
    const headers = { 'accept-encoding': 'gzip, br' };
    if (cookies.size > 0) headers.cookie = [...cookies.values()].join('; ');
    if (type) headers['content-type'] = type;
    const sent = request({ host: '127.0.0.1', port, method, path, headers, agent }).end(body);
    const [response] = await once(sent, 'response');
    for (const cookie of response.headers['set-cookie'] ?? []) {
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    }
    const bytes = await buffer(response);
    const content = DECODERS[response.headers['content-encoding']]?.(bytes) ?? bytes;
    return { status: response.statusCode, content };
  }

  async function read(method, path, body, type) {
    const { status, content } = await send(method, path, body, type);
    if (status !== 200) assert.fail(`${path} answered ${status}: ${content.subarray(0, 500)}`);
    return content;
  }

  /** Posts an HTML form, which redirects when it is accepted. */
  async function post(path, form) {
    const encoded = new Response(form);
    const body = Buffer.from(await encoded.arrayBuffer());
    const { status } = await send('POST', path, body, encoded.headers.get('content-type'));
    assert.ok([302, 303].includes(status), `${path} answered ${status}`);
  }

  return {
    hasCookies: () => cookies.size > 0,
    download: (path) => read('GET', path),
    get: async (path) => String(await read('GET', path)),
    call: async (path, fields) =>
      JSON.parse(await read('POST', path, JSON.stringify(fields), 'application/json')),
    submit: (path, fields = {}) => post(path, new URLSearchParams(fields)),
    upload(path, file) {
      const form = new FormData();
      form.set('file', file);
      return post(path, form);
    },
  };
}
