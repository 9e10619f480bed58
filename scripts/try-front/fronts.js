// Each front is the shipped file, with only its addresses and the places of its files changed.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export function readShipped(file) {
  return readFileSync(path.join(import.meta.dirname, '../../docs/deployment', file), 'utf8');
}

function adapt(file, changes) {
  let text = readShipped(file);
  for (const [from, to] of changes) {
    assert.ok(text.includes(from), `${file} no longer holds "${from}"`);
    text = text.replaceAll(from, to);
  }
  return text;
}

function nginx(site) {
  const servers = adapt('nginx.conf', [
    ['listen 80;', `listen 127.0.0.1:${site.plainPort};`],
    ['listen 443 ', `listen 127.0.0.1:${site.securePort} `],
    ['listen [::]', '# listen [::]'],
    ['127.0.0.1:3000', `127.0.0.1:${site.shopPort}`],
    ['/etc/letsencrypt/live/shop.example/fullchain.pem', site.certificate],
    ['/etc/letsencrypt/live/shop.example/privkey.pem', site.key],
    ['/var/log/nginx', site.folder],
    ['https://shop.example', site.url],
  ]);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const config = path.join(site.folder, 'nginx.conf');
  writeFileSync(
    config,
    `daemon off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${temporary.join(' ')}\n${servers} }`,
  );
  return ['nginx', ['-p', site.folder, '-c', config]];
}

function caddy(site) {
  const options = ['admin off', 'auto_https off', 'ocsp_stapling off', 'log {\nlevel error\n}'];
  const tls = `tls ${site.certificate} ${site.key}`;
  const server = adapt('Caddyfile', [
    ['127.0.0.1:3000', `127.0.0.1:${site.shopPort}`],
    ['shop.example {', `${site.url} {\nbind 127.0.0.1\n${tls}`],
  ]);
  const config = path.join(site.folder, 'Caddyfile');
  writeFileSync(config, `{\n${options.join('\n')}\n}\n${server}`);
  return ['caddy', ['run', '--config', config], { HOME: site.folder }];
}

/** Each writes its configuration, and returns its command, arguments and variables. */
export const FRONTS = { nginx, caddy };
