/** The only script that a page needs before it can be used. React arrives with the first island. */
import type { Island } from './island';
import { offlineText, showToast } from './toasts';

type IslandModules = Record<string, () => Promise<unknown>>;

/** The list of all islands is a module of its own, since most visits never need it. */
type LoadList = () => Promise<{ default: IslandModules }>;

/** An island is not woken by what works without React, such as adding to the cart in its list. */
const BOUNDARY = '[data-island],[data-add-to-cart],[data-plain]';
const hydrations = new WeakMap<HTMLElement, Promise<void>>();
let loadList: LoadList;

async function loadIsland(name: string | undefined): Promise<Island<object>> {
  const modules = (await loadList()).default;
  const file = Object.keys(modules).find((path) => path.endsWith(`/${name}.island.tsx`));
  return ((await modules[file ?? '']?.()) as { default: Island<object> }).default;
}

/**
 * Afterwards `data-state` is `ready`, or `failed`, which leaves the plain form to do the work.
 * Scripts that did not come are asked for again at the next touch, since the line may be back.
 */
export function wake(root: HTMLElement): Promise<void> {
  const hydration =
    hydrations.get(root) ??
    Promise.all([import('./hydrate'), loadIsland(root.dataset.island)])
      .then(
        ([{ hydrate }, island]) => hydrate(root, island),
        (error: unknown) => {
          hydrations.delete(root);
          throw error;
        },
      )
      .then(
        () => void (root.dataset.state = 'ready'),
        () => void (root.dataset.state = 'failed'),
      );
  hydrations.set(root, hydration);
  return hydration;
}

function sleepingAround(target: EventTarget | null): HTMLElement[] {
  const root = target instanceof Element ? target.closest<HTMLElement>(BOUNDARY) : null;
  if (!root?.dataset.island) return [];
  return [...(root.dataset.state === 'ready' ? [] : [root]), ...sleepingAround(root.parentElement)];
}

const held = new WeakSet<Element>();
let isReplaying = false;

/** Holds an event that comes before its island is ready, and replays it afterwards. */
function hold(event: Event, control: Element, replay: () => void): void {
  const sleeping = sleepingAround(event.target);
  if (sleeping.length === 0 || isReplaying) return;
  event.stopImmediatePropagation();
  event.preventDefault();
  if (held.has(control)) return;
  held.add(control);
  control.ariaBusy = 'true';
  void Promise.all(sleeping.map(wake)).then(() => {
    held.delete(control);
    control.ariaBusy = null;
    const isDead = control.matches('[type=button]') && sleepingAround(control).length > 0;
    if (isDead) showToast(offlineText(), { tone: 'danger' });
    isReplaying = true;
    replay();
    isReplaying = false;
  });
}

function holdEarlyEvents(): void {
  const capture = { capture: true };
  const onSubmit = (event: SubmitEvent): void => {
    const form = event.target as HTMLFormElement;
    // No island handles such a form's submit, so waiting for React would only delay it.
    if (form.matches('[data-native],[data-add-to-cart]')) return;
    const { submitter } = event;
    // Safari 15 has no `requestSubmit`, and nearly every form has a button to press.
    hold(event, submitter ?? form, () => (submitter ? submitter.click() : form.requestSubmit()));
  };
  const onClick = (event: MouseEvent): void => {
    const scripted = 'button[type=button]:not([popovertarget],[data-step]),a[data-scripted]';
    const button = (event.target as Element).closest<HTMLElement>(scripted);
    if (button) hold(event, button, () => button.click());
  };
  // React's `onChange` misses what was chosen before it came; `onInput` gets this replay.
  const onInput = (event: Event): void => {
    const control = event.target as Element;
    hold(event, control, () => control.dispatchEvent(new Event('input', { bubbles: true })));
  };
  document.addEventListener('submit', onSubmit, capture);
  document.addEventListener('click', onClick, capture);
  document.addEventListener('input', onInput, capture);
}

export function startIslands(load: LoadList): void {
  loadList = load;
  const waitingFor = (cause: string): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>(`[data-wake=${cause}]:not([data-state])`),
  ];
  const visibility = new IntersectionObserver((entries) => {
    for (const entry of entries) if (entry.isIntersecting) void wake(entry.target as HTMLElement);
  });
  const watch = (): void => {
    for (const root of waitingFor('visible')) visibility.observe(root);
    const whenIdle = window.requestIdleCallback ?? setTimeout;
    whenIdle(() => waitingFor('idle').forEach((root) => void wake(root)));
  };

  holdEarlyEvents();
  // A finger that scrolls a list is no sign of wanting React; a pointer on a control is.
  for (const type of ['pointerover', 'focusin']) {
    document.addEventListener(type, ({ target }) => {
      const control = (target as Element).closest?.('button,input,select,textarea,summary,label');
      sleepingAround(control).forEach((root) => void wake(root));
    });
  }
  document.addEventListener('wake-islands', watch);
  if (document.readyState === 'complete') watch();
  // `load` can share the long task of the first layout, which most pages need not add to.
  else if (document.querySelector('[data-wake]')) addEventListener('load', watch);
}
