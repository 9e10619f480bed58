import path from 'node:path';
import { PROJECT, scratchFolder } from '../folders.js';
import { freePort, onceListening, start } from '../processes.js';
import { createVisitor } from '../visitor.js';

/** Serves a new demo while `use` runs with its origin. */
export async function withDemo(use) {
  const port = await freePort();
  const env = { DATA_DIR: scratchFolder(), PORT: port };
  const server = start(process.execPath, [path.join(PROJECT, 'scripts/jarmok.js'), 'demo'], {
    env,
  });
  try {
    await onceListening(server, () => createVisitor(port).get('/'));
    return await use(`http://127.0.0.1:${port}`);
  } finally {
    await server.stop();
  }
}
