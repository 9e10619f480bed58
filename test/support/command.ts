import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

const BIN = path.resolve('scripts/jarmok.js');

/** `PWD` among the variables is the folder to run in. */
function start(variables, args) {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd: variables.PWD,
    env: { PATH: process.env.PATH, ...variables },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const finished = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, finished };
}

/** Runs the built command with these environment variables, such as a test shop's `variables`. */
export function jarmok(variables, args, input = '') {
  const { child, finished } = start(variables, args);
  child.stdin.end(input);
  return finished;
}

/** Starts `jarmok serve` or `jarmok demo` on a free port, and waits until it is open. */
export async function startServer(variables, command = 'serve') {
  // Its clock is the real one, so a run at night would otherwise start a backup.
  const all = { BACKUP_KEEP: '0', ...variables, PORT: '0', BASE_URL: '' };
  const { child, output, finished } = start(all, [command]);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const [, address] = /open at (\S+)\n/.exec(output.stdout) ?? [];
      if (address) resolve(address);
    });
    void finished.then(() => reject(new Error(`The server ended: ${output.stderr}`)));
  });
  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return finished;
  }
  return { url, output, stop };
}
