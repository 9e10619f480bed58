import assert from 'node:assert/strict';
import { once } from 'node:events';
import { openAsBlob } from 'node:fs';
import { Agent, request } from 'node:http';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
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
    const sent = request({ host: '127.0.0.1', port, method, path, headers, agent });
    if (body instanceof Readable) body.pipe(sent);
    else sent.end(body);
    const [response] = await once(sent, 'response');
    for (const cookie of response.headers['set-cookie'] ?? []) {
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    }
    const bytes = Buffer.concat(await response.toArray());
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
    // Copying a large file at once would hold up the other visitors, who run in this process too.
    const body =
      form instanceof FormData
        ? Readable.fromWeb(encoded.body)
        : Buffer.from(await encoded.arrayBuffer());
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
    async upload(path, file) {
      const form = new FormData();
      form.set('file', await openAsBlob(file), basename(file));
      return post(path, form);
    },
  };
}
