import { localPath } from '../../src/common/markets';
import type { StreamChange, StreamCounts } from '../../src/common/streams';
import { call, showFailure } from '../core/api';
import { pageLanguage } from '../core/page';
import { showChange, showCounts } from './show';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** A hidden tab holds no connection, of which a browser allows a site few; it catches up later. */
function follow(root: HTMLElement): void {
  const path = localPath(pageLanguage(), `/api/video-stream/${root.dataset.stream}/events`);
  let revision = Number(root.dataset.revision);
  let isOver = false;
  let source: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;

  function receive(change: StreamChange): void {
    if (change.videoId !== root.dataset.video) return location.reload();
    revision = change.revision;
    isOver = change.status === 'ended';
    showChange(root, change);
  }

  function connect(): void {
    source?.close();
    clearTimeout(retry);
    if (isOver || document.hidden) return;
    source = new EventSource(`${path}?since=${revision}`);
    source.addEventListener('open', () => (delay = FIRST_RETRY_MS));
    source.addEventListener('change', ({ data }: MessageEvent<string>) =>
      receive(JSON.parse(data) as StreamChange),
    );
    source.addEventListener('counts', ({ data }: MessageEvent<string>) =>
      showCounts(JSON.parse(data) as StreamCounts),
    );
    // The browser's own retry would ask from the old revision, and gives up after a refusal.
    source.addEventListener('error', () => {
      source?.close();
      retry = setTimeout(connect, delay * (1 + Math.random()));
      delay = Math.min(delay * 2, LONGEST_RETRY_MS);
    });
  }

  document.addEventListener('visibilitychange', connect);
  connect();
}

function like(event: SubmitEvent): void {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const button = form.querySelector('button');
  if (!button || button.ariaBusy || button.ariaPressed === 'true') return;
  button.ariaBusy = 'true';
  call<StreamCounts>('/api/video-stream/like', new FormData(form))
    .then((counts) => {
      button.ariaPressed = 'true';
      showCounts(counts);
    })
    .catch(showFailure)
    .finally(() => (button.ariaBusy = null));
}

export default function startStream(root: HTMLElement): void {
  root.querySelector<HTMLFormElement>('[data-like]')?.addEventListener('submit', like);
  if (root.dataset.status !== 'ended') follow(root);
}
