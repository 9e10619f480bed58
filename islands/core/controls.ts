/** The few behaviours that every page has, too small to be worth React. */
import { THEME_KEY } from '../../src/ui/theme';
import { store } from './browser-storage';
import { dismissLater } from './toasts';

/** A download never leaves the page, so a busy button has to recover by itself. */
const LONGEST_BUSY = 8000;

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const turnsDark = !(dataset.theme ? dataset.theme === 'dark' : prefersDark);
  dataset.theme = turnsDark ? 'dark' : 'light';
  store(THEME_KEY, turnsDark);
}

function step(button: HTMLElement): void {
  const input = button.parentElement?.querySelector('input');
  if (!input) return;
  const { size = 1, least = 1, most } = input.dataset;
  const way = Number(button.dataset.step);
  const typed = parseFloat(input.value.replace(',', '.')) || 0;
  // The nudges keep 0.3 ÷ 0.1, which comes out as 2.999…, at three steps.
  const stepped = (Math.floor(typed / +size + 1e-6) + way) * +size;
  const held =
    stepped + 1e-6 < +least ? Math.max(0, way * +least) : Math.min(stepped, Number(most));
  input.value = held.toLocaleString(document.documentElement.lang);
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

function showBusy({ submitter, defaultPrevented }: SubmitEvent): void {
  if (!submitter || defaultPrevented) return;
  const recover = (): void => void (submitter.ariaBusy = null);
  submitter.ariaBusy = 'true';
  setTimeout(recover, LONGEST_BUSY);
  addEventListener('pagehide', recover, { once: true });
}

/** An open drawer would cover what the keyboard has moved on to. */
function closeLeftDrawer({ target }: FocusEvent): void {
  // `:is()` forgives a selector that the browser does not know before its polyfill has come.
  const drawer = document.querySelector<HTMLElement>('.drawer:is(:popover-open)');
  const own = drawer && `#${drawer.id},[popovertarget=${drawer.id}]`;
  if (own && !(target as Element).closest(own)) drawer.hidePopover();
}

export function startControls(): void {
  document.addEventListener('click', (event) => {
    const button = (event.target as Element).closest<HTMLElement>(
      '[data-theme-switch],[data-step]',
    );
    if (button?.dataset.step) step(button);
    else if (button) switchTheme();
  });
  document.addEventListener('focusin', closeLeftDrawer);
  document.addEventListener('submit', showBusy);
  for (const toast of document.querySelectorAll<HTMLElement>('.toast'))
    dismissLater(toast, Number(toast.dataset.life));
}
