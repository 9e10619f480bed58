/** Pages that were made before they are shown. Their amounts are hidden until the shop confirms them. */
import { AHEAD_HEADER } from '../../src/common/ahead';

const LONGEST_WAIT_MS = 5000;
const DOUBLE_TAP_MS = 500;

let patience: ReturnType<typeof setTimeout> | undefined;

function hideAmounts(areHidden: boolean): void {
  clearTimeout(patience);
  document.body.toggleAttribute('data-unconfirmed', areHidden);
}

async function reloadIf(isOld: Promise<boolean>): Promise<void> {
  // Without a connection the page stays as it is.
  patience = setTimeout(hideAmounts, LONGEST_WAIT_MS, false);
  if (!(await isOld.catch(() => false))) return hideAmounts(false);
  // If the page answered a post, a plain reload would send that again.
  history.replaceState(history.state, '');
  location.reload();
}

async function hasOtherEdition(edition: string): Promise<boolean> {
  const init = { method: 'HEAD', cache: 'no-store', headers: { [AHEAD_HEADER]: '1' } } as const;
  const { headers } = await fetch(location.href, init);
  return !headers.get('Server-Timing')?.includes(edition);
}

/** Most pages are never come back to, so the cure loads apart. */
function recheck(isBack: boolean): void {
  hideAmounts(isBack);
  void reloadIf(import('./recheck').then(({ needsReload }) => needsReload(isBack)));
}

/** A page that was fetched ahead shows between two taps, and the second was meant for the last. */
function ignoreSecondTap(): void {
  const { style } = document.body;
  style.pointerEvents = 'none';
  setTimeout(() => (style.pointerEvents = ''), DOUBLE_TAP_MS - performance.now());
}

export function watchEarlierPages(): void {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const edition = entry?.serverTiming?.find(({ name }) => name === 'edition')?.description;
  if (edition) {
    ignoreSecondTap();
    void reloadIf(hasOtherEdition(edition));
  } else if (entry?.type === 'back_forward') recheck(true);
  else hideAmounts(false);

  let wasLeft = false;
  addEventListener('pagehide', () => hideAmounts((wasLeft = true)));
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    recheck(wasLeft);
    wasLeft = false;
  });
}
