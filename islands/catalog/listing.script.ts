/** Makes a category's links and its filter form work without leaving the page. Needs no React. */
import { startLayoutSwitch } from './layout-switch';
import {
  type LoadListing,
  TYPING_PAUSE,
  createListingLoader,
  currentAddress,
  formAddress,
  linkOpenedHere,
} from './listing-loader';
import { followPrice } from './price-slider';

const HASH_FILTER = /^[\w-]+:[\w,.-]+(;[\w-]+:[\w,.-]+)*;?$/;

function followForm(root: HTMLElement, form: HTMLFormElement, load: LoadListing): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (isNewStep: boolean): void => {
    clearTimeout(timer);
    void load(formAddress(form), { isNewStep, keepsTyped: true });
  };
  root.addEventListener('input', ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.form !== form) return;
    followPrice(field);
    clearTimeout(timer);
    // Typing on in a search refines one step of the history.
    const isNewStep = field.name !== 'q' || !new URLSearchParams(location.search).has('q');
    if (field.matches('select,[type=checkbox]')) send(true);
    else timer = setTimeout(send, TYPING_PAUSE, isNewStep);
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    form.querySelector<HTMLElement>(':is(:popover-open)')?.hidePopover();
    send(true);
  });
}

function followLinks(root: HTMLElement, form: HTMLFormElement, load: LoadListing): void {
  root.addEventListener('click', (event) => {
    const link = linkOpenedHere(event);
    const isOwn = link && `${link.origin}${link.pathname}/`.startsWith(`${form.action}/`);
    if (!isOwn) return;
    event.preventDefault();
    const isPaging = link.closest('.pager') !== null;
    void load(link.href, { isNewStep: true }).then(() => isPaging && root.scrollIntoView());
  });
}

/** Shows what the address says, after Back or with a filter in the hash. */
function followAddress(root: HTMLElement, form: HTMLFormElement, load: LoadListing): void {
  root.dataset.address = currentAddress();
  const follow = (): void => {
    const filter = location.hash.slice(1).replace(/%3[ab]|%2c/gi, decodeURIComponent);
    const sort = new FormData(form).get('sort') as string;
    if (HASH_FILTER.test(filter)) void load(`${form.action}/1/${sort}/${filter}${location.search}`);
    else if (currentAddress() !== root.dataset.address) void load(currentAddress());
  };
  addEventListener('popstate', follow);
  follow();
}

/** Whether the shopper changed a field before this script came. */
function isChanged(form: HTMLFormElement): boolean {
  return [...form.elements].some((field) => {
    if (field instanceof HTMLSelectElement) return !field.selectedOptions[0]?.defaultSelected;
    if (!(field instanceof HTMLInputElement)) return false;
    return field.type === 'search'
      ? field.value !== field.defaultValue
      : field.checked !== field.defaultChecked;
  });
}

export default function startListing(): void {
  const root = document.querySelector<HTMLElement>('[data-listing]');
  const form = root?.querySelector('form');
  if (!root || !form) return;
  const load = createListingLoader(root);
  startLayoutSwitch(root, root.dataset.listing ?? '');
  followForm(root, form, load);
  followLinks(root, form, load);
  followAddress(root, form, load);
  if (isChanged(form)) void load(formAddress(form), { isNewStep: true, keepsTyped: true });
  root.dataset.live = '';
}
