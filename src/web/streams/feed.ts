/** Server-sent events. A process reads each watched stream once a round, for all of its viewers. */
import { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { groupBy } from '../../common/lists';
import { tooMany } from '../../common/refusal';
import { type StreamChange, type StreamCounts, statusOf } from '../../common/streams';
import { describeError } from '../../platform/log';
import type { Platform } from '../../platform/platform';
import { type Shop, openShop } from '../../shop/shop';
import { type Stream, findStream } from '../../shop/streams';

const ROUND_MS = 250;
/** Counts go out once a second, and a sign of life well within a proxy's usual 60 seconds. */
const ROUNDS_PER_COUNT = 4;
const ROUNDS_PER_SIGN_OF_LIFE = 60;
const MOST_CONNECTIONS = 5000;
const MOST_PER_NETWORK = 100;
const MOST_UNREAD_BYTES = 256_000;

export interface Subscription {
  streamId: number;
  network: string;
  /** Viewers with the same audience get the same HTML, which is rendered once. */
  audience: string;
  /** The last one that the viewer holds. */
  revision: number;
  describe(shop: Shop, stream: Stream, since: number): Promise<StreamChange>;
}

interface Watcher extends Subscription {
  output: Readable;
  counts?: string;
}

interface Feed {
  rooms: Map<number, Set<Watcher>>;
  isClosed: boolean;
}

const feeds = new WeakMap<Platform['memory'], Feed>();

function feedOf({ memory }: Platform): Feed {
  const feed = feeds.get(memory) ?? { rooms: new Map(), isClosed: false };
  feeds.set(memory, feed);
  return feed;
}

function eventOf(name: string, data: StreamChange | StreamCounts): string {
  return `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** A viewer who has stopped reading is dropped, and catches up by connecting again. */
function send({ output }: Watcher, text: string | Buffer): void {
  if (output.readableLength > MOST_UNREAD_BYTES) output.destroy();
  else output.push(text);
}

function dismiss(room: Set<Watcher>, watchers: Iterable<Watcher> = room): void {
  for (const watcher of watchers) if (room.delete(watcher)) watcher.output.push(null);
}

async function sendChanges(shop: Shop, stream: Stream, room: Set<Watcher>): Promise<void> {
  const behind = [...room].filter((watcher) => watcher.revision !== stream.revision);
  if (behind.length === 0) return;
  const current = await openShop(shop);
  for (const group of groupBy(behind, (each) => `${each.audience} ${each.revision}`).values()) {
    const change = await group[0]?.describe(current, stream, group[0].revision);
    if (!change) continue;
    const event = Buffer.from(eventOf('change', change));
    for (const watcher of group.filter((each) => room.has(each))) {
      watcher.revision = stream.revision;
      send(watcher, event);
    }
  }
}

function sendCounts({ count_user, count_like }: Stream, room: Set<Watcher>): void {
  const event = eventOf('counts', { count_user, count_like });
  for (const watcher of room) {
    if (watcher.counts !== event) send(watcher, event);
    watcher.counts = event;
  }
}

async function runRound(shop: Shop, id: number, room: Set<Watcher>, round: number): Promise<void> {
  const stream = await findStream(shop, id);
  if (!stream?.visible) return dismiss(room);
  await sendChanges(shop, stream, room);
  if (round % ROUNDS_PER_COUNT === 0) sendCounts(stream, room);
  if (round % ROUNDS_PER_SIGN_OF_LIFE === 0) for (const watcher of room) send(watcher, ':\n\n');
  if (statusOf(stream) !== 'ended') return;
  const informed = [...room].filter((watcher) => watcher.revision === stream.revision);
  dismiss(room, informed);
}

async function watch(shop: Shop, id: number, room: Set<Watcher>): Promise<void> {
  for (let round = 0; room.size > 0; round += 1) {
    await runRound(shop, id, room, round).catch((error: unknown) =>
      shop.log.warn({ stream: id }, `A stream's viewers were not updated: ${describeError(error)}`),
    );
    await pause(ROUND_MS, undefined, { ref: false });
  }
  feedOf(shop).rooms.delete(id);
}

function refuseWhenFull(shop: Shop, network: string): void {
  const { rooms, isClosed } = feedOf(shop);
  const watchers = [...rooms.values()].flatMap((room) => [...room]);
  if (isClosed || watchers.length >= MOST_CONNECTIONS) throw tooMany();
  const neighbours = watchers.filter((watcher) => watcher.network === network);
  if (shop.env.rateLimits && neighbours.length >= MOST_PER_NETWORK) throw tooMany();
}

/** The events of one viewer, until they leave, the stream ends or the server stops. */
export function subscribe(shop: Shop, subscription: Subscription): Readable {
  refuseWhenFull(shop, subscription.network);
  const { rooms } = feedOf(shop);
  const { streamId } = subscription;
  const watcher = { ...subscription, output: new Readable({ read: () => undefined }) };
  const room = rooms.get(streamId) ?? new Set();
  room.add(watcher);
  watcher.output.once('close', () => room.delete(watcher));
  if (!rooms.has(streamId)) {
    rooms.set(streamId, room);
    void watch(shop, streamId, room);
  }
  return watcher.output;
}

/** These requests never finish by themselves, so a stopping server ends them. */
export function closeStreamFeed(platform: Platform): void {
  const feed = feedOf(platform);
  feed.isClosed = true;
  for (const room of feed.rooms.values()) dismiss(room);
}
