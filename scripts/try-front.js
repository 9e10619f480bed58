// Puts the nginx or Caddy front of docs/deployment before a demo shop, all on 127.0.0.1, and tries it.
// Usage, after `npm run build`: node scripts/try-front.js nginx|caddy [first of three free ports]
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { CHECKS } from './try-front/checks.js';
import { createClient, waitFor } from './try-front/client.js';
import { FRONTS, readShipped } from './try-front/fronts.js';

const [, , name, firstPort = '3130'] = process.argv;
assert.ok(Object.hasOwn(FRONTS, name), 'Name the front to try: nginx or caddy');
const [shopPort, plainPort, securePort] = [0, 1, 2].map((step) => Number(firstPort) + step);
const folder = mkdtempSync(path.join(os.tmpdir(), 'jarmok-front-'));
const site = {
  name,
  folder,
  shopPort,
  plainPort,
  securePort,
  url: `https://127.0.0.1:${securePort}`,
  certificate: path.join(folder, 'certificate.pem'),
  key: path.join(folder, 'key.pem'),
  dataDir: path.join(folder, 'data'),
};
const running = [];

function start(command, args, env) {
  const child = spawn(command, args, {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  running.push({
    child,
    ended: once(child, 'close').catch((error) => console.error(error.message)),
  });
}

function makeCertificate() {
  const subject = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const files = ['-out', site.certificate, '-keyout', site.key];
  const kind = ['-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1'];
  execFileSync('openssl', ['req', ...kind, ...subject, ...files], { stdio: 'pipe' });
}

async function startBoth() {
  start(...FRONTS[name](site));
  start(process.execPath, [path.join(import.meta.dirname, 'jarmok.js'), 'demo'], {
    ...parseEnv(readShipped('jarmok.env')),
    BASE_URL: site.url,
    DATA_DIR: site.dataDir,
    PORT: String(shopPort),
    LOG_LEVEL: 'warn',
  });
  await waitFor(async () => {
    assert.ok(
      running.every(({ child }) => child.exitCode === null),
      'The shop or its front has ended',
    );
    return (await fetch(`http://127.0.0.1:${shopPort}/healthz`).catch(() => undefined))?.ok;
  });
}

async function signInAsAdmin() {
  const accounts = readFileSync(path.join(site.dataDir, 'demo-accounts.txt'), 'utf8');
  const [, username, password] = /ROLE_ADMIN +(\S+) +(\S+)/.exec(accounts);
  const admin = createClient(site);
  await admin.post('/api/security/signin', { username, password });
  return admin;
}

try {
  // Started by root, nginx works as another user.
  chmodSync(folder, 0o711);
  makeCertificate();
  await startBoth();
  const admin = await signInAsAdmin();
  for (const [claim, check] of Object.entries(CHECKS)) {
    const figure = await check(site, admin);
    console.log(`ok  ${claim}${figure ? ` (${figure})` : ''}`);
  }
} finally {
  for (const { child } of running) child.kill();
  await Promise.all(running.map(({ ended }) => ended));
  rmSync(folder, { recursive: true });
}
