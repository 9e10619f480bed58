import { SHORT_LIFE, UNTIL_NEXT_CLICK, usualLife } from '../../src/common/toast-lives';
import type { Tone } from '../../src/ui/tone';

export interface ToastOptions {
  tone?: Tone;
  title?: string;
  link?: { text: string; href: string };
  /** Milliseconds on screen. */
  life?: number;
}

export function offlineText(): string {
  return document.getElementById('toasts')?.dataset.offline ?? '';
}

/** Waits for as long as the pointer or the focus is on the toast. */
export function dismissLater(toast: Element, life: number): void {
  if (life === UNTIL_NEXT_CLICK) {
    addEventListener('click', () => dismissLater(toast, SHORT_LIFE), { once: true, capture: true });
    return;
  }
  setTimeout(() => {
    if (toast.matches(':hover,:focus-within')) dismissLater(toast, SHORT_LIFE);
    else toast.remove();
  }, life);
}

/** An open drawer or dialog lies above any `z-index`. Only a later popover lies above that. */
function raise(toasts: HTMLElement): void {
  if (!CSS.supports('selector(:popover-open)')) return;
  toasts.popover = null;
  if (!document.querySelector(':modal,:popover-open')) return;
  toasts.popover = 'manual';
  toasts.showPopover();
}

export function showToast(
  text: string,
  { tone = 'success', title, link, life }: ToastOptions = {},
): void {
  const toast = Object.assign(document.createElement('div'), { className: `toast ${tone}` });
  if (title) toast.append(Object.assign(document.createElement('strong'), { textContent: title }));
  toast.append(text);
  if (link) toast.append(Object.assign(document.createElement('a'), link));
  const toasts = document.getElementById('toasts');
  if (!toasts) return;
  raise(toasts);
  toasts.append(toast);
  dismissLater(toast, life ?? usualLife(tone));
}
