/** Makes the guides' search and paging work without leaving the page. Needs no React. */
import { followPaging } from '../catalog/follow-paging';
import { TYPING_PAUSE, createListingLoader, formAddress } from '../catalog/listing-loader';

export default function startGuideList(root: HTMLElement): void {
  const form = root.querySelector<HTMLFormElement>('form[role=search]');
  if (!form) return;
  const load = createListingLoader(root);
  const field = (): HTMLInputElement | null => form.querySelector('[type=search]');
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running = 0;

  const search = (): void => {
    clearTimeout(timer);
    // Typing on refines one step of the history.
    const isNewStep = !new URLSearchParams(location.search).has(field()?.name ?? '');
    running += 1;
    void load(formAddress(form), { isNewStep, keepsTyped: true }).finally(() => (running -= 1));
  };

  form.addEventListener('input', ({ target }) => {
    if (target === field()) {
      clearTimeout(timer);
      timer = setTimeout(search, TYPING_PAUSE);
    } else if (running > 0) {
      // The answer on its way does not know of this box, and would untick it.
      search();
    }
  });
  form.addEventListener('submit', (event) => {
    // The filter's own button loads the page, which folds the filter away on a phone.
    if (event.submitter?.closest('#filter')) return;
    event.preventDefault();
    search();
  });
  followPaging(root, load);
  // The shopper may have typed before this script came.
  if (field()?.value !== field()?.defaultValue) search();
}
