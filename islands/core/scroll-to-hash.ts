/** Time for the pictures and lists around the element to take their places. */
const SCROLL_DELAY = 800;

function shownTarget(): HTMLElement | undefined {
  let id = location.hash.slice(1);
  try {
    id = decodeURIComponent(id);
  } catch {
    // A stray percent sign is part of the id.
  }
  const target = document.getElementById(id);
  return target?.getClientRects().length ? target : undefined;
}

/** A browser only scrolls to what is there at once. This waits for what a script adds or reveals. */
export function startScrollToHash(): void {
  const observer = new MutationObserver(() => {
    if (!shownTarget()) return;
    observer.disconnect();
    setTimeout(() => shownTarget()?.scrollIntoView(), SCROLL_DELAY);
  });
  const watch = (): void => {
    observer.disconnect();
    if (!location.hash || shownTarget()) return;
    observer.observe(document.body, { childList: true, attributes: true, subtree: true });
  };
  watch();
  addEventListener('hashchange', watch);
}
