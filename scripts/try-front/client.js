// A visitor that shows answers as they are sent, which fetch would decompress.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:https';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';

const GIVE_UP_MS = 300_000;

export async function waitFor(find) {
  for (const end = Date.now() + GIVE_UP_MS; Date.now() < end; await pause(200)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${find}`);
}

/** Another address of the loopback network stands for another visitor's. */
export function createClient(site, localAddress = '127.0.0.1') {
  const ca = readFileSync(site.certificate);
  let cookie = '';

  async function open(path, { headers, parts } = {}) {
    const method = parts ? 'POST' : 'GET';
    const options = { ca, localAddress, method, headers: { cookie, ...headers } };
    const sent = request(site.url + path, options);
    Readable.from(parts ?? []).pipe(sent);
    const [response] = await once(sent, 'response');
    cookie = response.headers['set-cookie']?.find(isSession)?.split(';')[0] ?? cookie;
    return response;
  }

  async function send(path, options) {
    const response = await open(path, options);
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }

  async function post(path, fields = {}) {
    const headers = { 'content-type': 'application/x-www-form-urlencoded', origin: site.url };
    const answer = await send(path, { headers, parts: [String(new URLSearchParams(fields))] });
    assert.ok(answer.status < 400, `${path} answered ${answer.status}`);
    return answer;
  }

  return { open, send, post };
}

export function isSession(cookie) {
  return cookie.includes('jarmok_session=');
}
