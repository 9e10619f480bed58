import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, rmdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const BYTES = 24 * 1024 * 1024;

/** A file system that can really be filled. Nothing, where mounting one is not allowed. */
export function mountSmallDisk(bytes = BYTES) {
  const folder = mkdtempSync(path.join(tmpdir(), 'jarmok-disk-'));
  const ballast = path.join(folder, 'ballast');
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${bytes}`, 'tmpfs', folder]);
  if (status !== 0) return void rmdirSync(folder);
  return {
    folder,
    fill: () => expect(() => writeFileSync(ballast, Buffer.alloc(bytes))).toThrow('ENOSPC'),
    free: () => rmSync(ballast, { force: true }),
    unmount() {
      spawnSync('umount', ['--lazy', folder]);
      rmdirSync(folder);
    },
  };
}

export function canMount() {
  const disk = mountSmallDisk();
  disk?.unmount();
  return disk !== undefined;
}
