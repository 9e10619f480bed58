/** The server's end of `scripts/picture-child.js`. Call it only from within `inTurn`. */
import { type ChildProcess, fork } from 'node:child_process';
import { SECOND } from '../../common/dates';
import { SPARING_ALLOCATOR } from '../allocator';
import { packageFile } from '../package-root';

export interface PictureTask {
  /** The bytes, or a file's path. */
  input: Buffer | string;
  accepted: string[];
  /** The picture is shrunk to fit into it. */
  box: { width: number; height?: number };
  output: { format: string; quality?: number };
}

export interface Converted {
  data: Buffer;
  width: number;
  height: number;
  original: { format: string; width: number; height: number };
}

type Answer = Converted | { refusal: 'unreadable' | 'heavy' };

/** No picture of an accepted format, a damaged one, or one that takes too much memory or time. */
export class UnreadableImage extends Error {
  constructor(private readonly isTooHeavy: boolean) {
    super(isTooHeavy ? 'too large a picture to decode' : 'not a picture');
  }

  /** What to tell the sender. Each form has its own words for a file that is no picture. */
  phrase(noPicture: string, tooHeavy = 'errors.heavyPicture'): string {
    return this.isTooHeavy ? tooHeavy : noPicture;
  }
}

const LONGEST_TASK = 20 * SECOND;
const LONGEST_IDLENESS = 3 * SECOND;

/** It gets none of the shop's secrets. */
const ENVIRONMENT = {
  LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH,
  ...SPARING_ALLOCATOR,
  UV_THREADPOOL_SIZE: '1',
};

let idle: { child: ChildProcess; timer: NodeJS.Timeout } | undefined;

/** Nothing if the child dies first, or has to be ended for taking too long. */
function nextMessage<Message>(child: ChildProcess): Promise<Message | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => child.kill('SIGKILL'), LONGEST_TASK);
    const onEnd = (): void => settle(undefined);
    function settle(message: unknown): void {
      clearTimeout(timer);
      child.off('message', settle).off('exit', onEnd).off('error', onEnd);
      resolve(message as Message | undefined);
    }
    child.on('message', settle).on('exit', onEnd).on('error', onEnd);
  });
}

/** A child that cannot start is the installation's fault, and says nothing about the picture. */
async function startChild(): Promise<ChildProcess> {
  const child = fork(packageFile('scripts/picture-child.js'), {
    env: ENVIRONMENT,
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let complaint = '';
  child.on('error', (error) => (complaint = error.message));
  child.stderr?.on('data', (text) => (complaint += String(text)));
  const isReady = await nextMessage(child);
  child.stderr?.destroy();
  if (!isReady) throw new Error(`The process for pictures did not start: ${complaint}`);
  // Between tasks it must not keep a command from ending.
  child.unref();
  child.channel?.unref();
  return child;
}

function takeIdleChild(): ChildProcess | undefined {
  const { child, timer } = idle ?? {};
  clearTimeout(timer);
  idle = undefined;
  return child?.connected ? child : undefined;
}

async function ask(child: ChildProcess, task: PictureTask): Promise<Answer | undefined> {
  child.send(task);
  const answer = await nextMessage<Answer>(child);
  if (!answer) {
    child.kill('SIGKILL');
    return undefined;
  }
  const timer = setTimeout(() => takeIdleChild()?.kill('SIGKILL'), LONGEST_IDLENESS);
  idle = { child, timer: timer.unref() };
  return answer;
}

/** Only a fresh child's death is a refusal: a used one may have died of what others left in it. */
export async function convertInChild(task: PictureTask): Promise<Converted> {
  const used = takeIdleChild();
  const answer = (used && (await ask(used, task))) ?? (await ask(await startChild(), task));
  if (!answer || 'refusal' in answer) throw new UnreadableImage(answer?.refusal !== 'unreadable');
  return answer;
}
