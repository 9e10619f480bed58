const GAP = 12;

function within(value: number, highest: number): number {
  return Math.max(GAP, Math.min(value, highest - GAP));
}

/** Under the target, or above it where there is no room, and never off the screen. */
function pointAt(popover: HTMLElement, target: Element): void {
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth: width, offsetHeight: height, style } = popover;
  const box = target.getBoundingClientRect();
  const middle = box.left + box.width / 2;
  const left = within(middle - width / 2, clientWidth - width);
  const isAbove = box.bottom + height + 2 * GAP > clientHeight;
  const top = isAbove ? box.top - height - GAP : box.bottom + GAP;
  popover.dataset.side = isAbove ? 'above' : 'below';
  style.left = `${left}px`;
  style.top = `${within(top, clientHeight - height)}px`;
  style.setProperty('--arrow', `${within(middle - left, width)}px`);
}

/** Keeps an `.anchored` element at its target until the signal, also as its own size changes. */
export function keepPointingAt(popover: HTMLElement, target: Element, signal: AbortSignal): void {
  const follow = (): void => pointAt(popover, target);
  const sizes = new ResizeObserver(follow);
  follow();
  sizes.observe(popover);
  signal.addEventListener('abort', () => sizes.disconnect());
  for (const type of ['scroll', 'resize']) addEventListener(type, follow, { signal });
}
