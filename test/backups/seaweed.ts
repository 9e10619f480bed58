import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';

const KEYS = { accessKeyId: 'klbko', secretAccessKey: 'modra-vlna' };
const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

export const hasSeaweed = process.env.PATH.split(path.delimiter).some((folder) =>
  existsSync(path.join(folder, 'weed')),
);

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** SeaweedFS on loopback: a real S3 server that checks signatures. */
export async function startSeaweed() {
  const folder = await mkdtemp(path.join(tmpdir(), 'jarmok-s3-'));
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  const identities = [{ name: 'shop', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  await writeFile(path.join(folder, 's3.json'), JSON.stringify({ identities }));
  const ports = await freePorts(PORTS.length);
  const options = [
    ...PORTS.map((name, index) => `-${name}=${ports[index]}`),
    ...['-ip', '-ip.bind', '-s3.ip.bind'].map((name) => `${name}=127.0.0.1`),
    ...['-dir=.', '-s3', '-s3.config=s3.json', '-s3.port.iceberg=0', '-master.telemetry=false'],
    ...['-master.volumeSizeLimitMB=16', '-volume.max=100', '-volume.minFreeSpace=0'],
  ];
  const child = spawn('weed', ['server', ...options], { cwd: folder, stdio: 'ignore' });
  const closed = once(child, 'close');

  return {
    /** Waits for the server to come up. Returns the variables of a shop that uses the bucket. */
    async addBucket(name) {
      const url = `http://127.0.0.1:${ports[PORTS.indexOf('s3.port')]}/${name}`;
      while (child.exitCode === null && !child.killed) {
        const request = await new AwsV4Signer({
          ...KEYS,
          url,
          method: 'PUT',
          service: 's3',
        }).sign();
        if ((await fetch(url, request).catch(() => undefined))?.ok) {
          return {
            S3_URL: url,
            S3_ACCESS_KEY_ID: KEYS.accessKeyId,
            S3_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
          };
        }
        await sleep(200);
      }
      throw new Error('SeaweedFS has ended');
    },
    async stop() {
      child.kill('SIGKILL');
      await closed;
      await rm(folder, { recursive: true, force: true });
    },
  };
}
