import { readStored, store } from '../core/browser-storage';
import { keepPointingAt } from '../core/point-at';

/** What a message's `data-overlay` holds. */
export interface OverlayPlan {
  /** Changes with the text, so that a rewritten message is shown again. */
  key: string;
  target: string;
  position: string;
  showDelay: number;
  hideDelay: number | null;
  isInSequence: boolean;
}

const SEEN_KEY = 'seenOverlays';
const SEEN_FOR = 30 * 24 * 60 * 60 * 1000;

function readSeen(): Record<string, number> {
  const seen = Object.entries(readStored<Record<string, number>>(SEEN_KEY, {}));
  return Object.fromEntries(seen.filter(([, time]) => Date.now() - time < SEEN_FOR));
}

function findTarget(selector: string): Element | undefined {
  try {
    return [...document.querySelectorAll(selector)].find(
      (element) => element.clientWidth > 0 || element.getClientRects().length > 0,
    );
  } catch {
    // No selector, or a mistyped one: the message goes to its corner.
    return undefined;
  }
}

function place(
  root: HTMLElement,
  message: HTMLElement,
  plan: OverlayPlan,
  signal: AbortSignal,
): void {
  root.querySelector(`[data-corner=${plan.position}]`)?.append(message);
  const target = findTarget(plan.target);
  if (!target) return;
  message.classList.add('anchored');
  keepPointingAt(message, target, signal);
}

function whenDismissed(
  message: HTMLElement,
  hideDelay: number | null,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((dismiss) => {
    const hideUnlessRead = (): void => {
      if (message.matches(':hover, :focus-within')) setTimeout(hideUnlessRead, 1000);
      else dismiss();
    };
    if (hideDelay) setTimeout(hideUnlessRead, hideDelay);
    message.querySelector('button')?.addEventListener('click', () => dismiss());
    addEventListener('keydown', ({ key }) => key === 'Escape' && dismiss(), { signal });
  });
}

async function present(root: HTMLElement, message: HTMLElement, plan: OverlayPlan): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, plan.showDelay));
  const listeners = new AbortController();
  place(root, message, plan, listeners.signal);
  store(SEEN_KEY, { ...readSeen(), [plan.key]: Date.now() });
  await whenDismissed(message, plan.hideDelay, listeners.signal);
  listeners.abort();
  message.remove();
}

/** Shows each message that this browser has not shown lately. */
export default async function startOverlays(root: HTMLElement): Promise<void> {
  // Nothing links the sheets of a page's own script, so it fetches them before it starts.
  await Promise.all([import('./overlays.lazy.css'), import('../core/point-at.lazy.css')]);
  const seen = readSeen();
  let sequence = Promise.resolve();
  for (const message of root.querySelectorAll<HTMLElement>('[data-overlay]')) {
    const plan = JSON.parse(message.dataset.overlay ?? '') as OverlayPlan;
    if (plan.key in seen) continue;
    if (plan.isInSequence) sequence = sequence.then(() => present(root, message, plan));
    else void present(root, message, plan);
  }
}
