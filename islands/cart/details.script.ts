/** Step 3's form. React is fetched only to show what is wrong with it. */
import { localPath } from '../../src/common/markets';
import { wake } from '../core/loader';
import { pageLanguage } from '../core/page';

const TYPING_PAUSE_MS = 600;

/** Keeps the form on the server: after a pause, and before the page is left. */
function keepDraft(form: HTMLFormElement): void {
  let unsaved: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    if (!unsaved || !form.isConnected) return;
    clearTimeout(unsaved);
    unsaved = undefined;
    const fields = new URLSearchParams([...new FormData(form)] as [string, string][]);
    navigator.sendBeacon(localPath(pageLanguage(), '/api/cart/details'), fields);
  }

  addEventListener('beforeunload', save);
  // An iPhone has no `beforeunload`, and any phone may drop a tab that is out of sight.
  document.addEventListener('visibilitychange', save);
  form.addEventListener('input', () => {
    clearTimeout(unsaved);
    unsaved = setTimeout(save, TYPING_PAUSE_MS);
  });
}

export default function startDetails(root: HTMLElement): void {
  const form = root.querySelector('form');
  const island = root.querySelector<HTMLElement>('[data-island]');
  if (!form || !island) return;
  const loadSending = (): Promise<typeof import('./place-order') | undefined> =>
    import('./place-order').catch(() => undefined);

  keepDraft(form);
  // Autofill may be quicker than this script, and Safari gives a tick box no focus.
  if (form.matches(':focus-within')) void loadSending();
  for (const type of ['focusin', 'input']) form.addEventListener(type, () => void loadSending());
  form.addEventListener('focusout', ({ target }) => {
    if ((target as Element).matches(':invalid')) void wake(island);
  });
  form.addEventListener('submit', (event) => {
    const button = event.submitter ?? form;
    if (button.hasAttribute('formaction')) return;
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = 'true';
    void loadSending()
      .then((sending) => (sending ? sending.placeOrder(form, island) : form.submit()))
      .finally(() => (button.ariaBusy = null));
  });
}
