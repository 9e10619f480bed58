import {
  access,
  constants,
  mkdir,
  mkdtemp,
  open,
  readdir,
  rm,
  stat,
  statfs,
} from 'node:fs/promises';
import { hostname } from 'node:os';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { DAY } from '../../common/dates';
import { OperatorError } from '../../common/refusal';
import { ignoreMissing } from '../../platform/storage';
import { sha256 } from '../../platform/tokens';

/** Left for the shop's own writing. */
const RESERVE_BYTES = 100_000_000;
const WORK_FOLDER = /^\.jarmok-(\w+)-(\d+)-\w+$/;
const MACHINE = sha256(hostname()).slice(0, 8);

/** Returns once so many bytes can be written, or throws. */
export type RoomCheck = (bytes: number) => Promise<void>;

async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

/** How much would have to be freed before so many bytes may be written. */
export async function lackOfRoom(folder: string, bytes: number): Promise<number> {
  return Math.max(0, bytes + RESERVE_BYTES - (await freeBytes(folder)));
}

export async function requireRoom(folder: string, bytes: number): Promise<void> {
  const [free, needed] = [await freeBytes(folder), bytes + RESERVE_BYTES];
  if (free >= needed) return;
  throw new OperatorError(
    `There is too little room in ${folder}: about ${Math.ceil(needed / 1e6)} MB are needed, and ${Math.floor(free / 1e6)} MB are free.`,
  );
}

/** Makes the folder if it is missing. */
export async function requireWritable(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (error) {
    const { code, errno = 0, message } = error as NodeJS.ErrnoException;
    const cause =
      code === 'EEXIST' ? 'not a directory' : (getSystemErrorMap().get(errno)?.[1] ?? message);
    throw new OperatorError(`Cannot write to ${folder}: ${cause}.`);
  }
}

/** Root may write anywhere, and would leave files that the shop itself cannot change. */
export async function refuseOtherUser(dataDir: string): Promise<void> {
  const owner = (await stat(dataDir).catch(ignoreMissing))?.uid;
  if (process.getuid?.() !== 0 || !owner) return;
  throw new OperatorError(
    `${dataDir} belongs to user ${owner}. Run this as that user, or add --as-root if the shop itself runs as root.`,
  );
}

/** Of a file, or of a folder after a rename in it. */
export async function syncToDisk(place: string): Promise<void> {
  const handle = await open(place, 'r');
  await handle.sync().finally(() => handle.close());
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes what killed processes left behind. Of another machine's, only the age can be told. */
export async function sweepWorkFolders(parent: string): Promise<void> {
  for (const name of (await readdir(parent).catch(ignoreMissing)) ?? []) {
    const [, machine, pid] = WORK_FOLDER.exec(name) ?? [];
    const folder = path.join(parent, name);
    const found = machine && (await stat(folder).catch(ignoreMissing));
    if (!found) continue;
    const hasEnded = machine === MACHINE && !isRunning(Number(pid));
    if (hasEnded || Date.now() - found.mtimeMs > DAY)
      await rm(folder, { recursive: true, force: true });
  }
}

/** Lends the work a hidden folder on the same disk, so that what it makes can be renamed out. */
export async function withWorkFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  await sweepWorkFolders(parent);
  const folder = await mkdtemp(path.join(parent, `.jarmok-${MACHINE}-${process.pid}-`));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function isWorkFolder(name: string): boolean {
  return WORK_FOLDER.test(name);
}
