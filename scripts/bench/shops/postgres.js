// A PostgreSQL server of the benchmark's own, with the default settings.
import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { scratchFolder } from '../folders.js';
import { freePort, onceListening, run, start } from '../processes.js';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const STILL_STARTING = '57P03';

function program(name) {
  if (!existsSync(DEBIAN_FOLDER)) return name;
  const newest = Math.max(...readdirSync(DEBIAN_FOLDER).map(Number));
  return path.join(DEBIAN_FOLDER, String(newest), 'bin', name);
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid() !== 0) return { uid: process.getuid(), gid: process.getgid() };
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

async function connect(port) {
  const client = new pg.Client({ host: '127.0.0.1', port, user: 'postgres' });
  try {
    await client.connect();
    return client;
  } catch (error) {
    if (error.code !== STILL_STARTING) throw error;
    return pause(50).then(() => connect(port));
  }
}

export async function withPostgres(use) {
  const [folder, port, user] = [scratchFolder(), await freePort(), owner()];
  chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const locale = ['--encoding=UTF8', '--locale=C.UTF-8'];
  await run(program('initdb'), ['-D.', '-Upostgres', '-Atrust', '--no-sync', ...locale], options);
  const server = start(program('postgres'), ['-D.', `-p${port}`, '-h127.0.0.1', '-k', ''], options);
  let client;
  try {
    client = await onceListening(server, () => connect(port));
    return await use({ pid: server.pid, port, client });
  } finally {
    await client?.end();
    await server.stop();
  }
}
