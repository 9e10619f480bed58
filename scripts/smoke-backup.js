// Has the demo shop at the given address back itself up, as it does at night, and waits for the proof.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const [, , baseUrl, dataDir] = process.argv;
const PAGE = `${baseUrl}/en/admin/backups`;

const accounts = readFileSync(path.join(dataDir, 'demo-accounts.txt'), 'utf8');
const [, username, password] = /ROLE_ADMIN +(\S+) +(\S+)/.exec(accounts);
const signIn = await fetch(`${baseUrl}/api/security/signin`, {
  method: 'POST',
  body: new URLSearchParams({ username, password }),
});
const cookies = signIn.headers.getSetCookie().map((line) => line.split(';')[0]);
const headers = { cookie: cookies.join('; ') };

async function readPage(url, method) {
  const response = await fetch(url, { method, headers });
  assert.ok(response.ok, `${url} answered ${response.status}`);
  return response.text();
}

let page = await readPage(`${PAGE}/new`, 'POST');
while (page.includes('The backup is being made'))
  page = await pause(500).then(() => readPage(PAGE));
const newest = /<tbody>.*?<\/tr>/s.exec(page)?.[0].replace(/<[^>]+>/g, ' ');
assert.match(newest ?? 'There is no backup', /On request +Proven/);
console.log('The shop has made a backup and proved it.');
