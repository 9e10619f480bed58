import { PLAYER_ORIGIN } from '../../../src/common/video';

const POLL_MS = 1000;
const LISTENING = JSON.stringify({ event: 'listening', id: 1, channel: 'widget' });

function positionIn(data: unknown): number | undefined {
  try {
    const { info } = JSON.parse(String(data)) as { info?: { currentTime?: unknown } };
    return typeof info?.currentTime === 'number' ? info.currentTime : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reports the player's position every second, until the returned function is called. It uses the
 * frame's own messages, so that no script of YouTube's runs in the shop's page.
 */
export function followPosition(
  frame: HTMLIFrameElement,
  report: (seconds: number) => void,
): () => void {
  let position: number | undefined;
  const receive = ({ origin, source, data }: MessageEvent): void => {
    if (origin === PLAYER_ORIGIN && source === frame.contentWindow) {
      position = positionIn(data) ?? position;
    }
  };
  const timer = setInterval(() => {
    if (position === undefined) frame.contentWindow?.postMessage(LISTENING, PLAYER_ORIGIN);
    else report(position);
  }, POLL_MS);
  addEventListener('message', receive);
  return () => {
    clearInterval(timer);
    removeEventListener('message', receive);
  };
}
