/** Makes the guides' search and paging work without leaving the page. Needs no React. */
import { followPaging } from '../catalog/follow-paging';
import { TYPING_PAUSE, createListingLoader, formAddress } from '../catalog/listing-loader';

export default function startGuideList(root: HTMLElement): void {
  const form = root.querySelector<HTMLFormElement>('form[role=search]');
  if (!form) return;
  const load = createListingLoader(root);
  const field = (): HTMLInputElement | null => form.querySelector('[type=search]');
  let timer: ReturnType<typeof setTimeout> | undefined;

  const search = (): void => {
    clearTimeout(timer);
    // Typing on refines one step of the history.
    const isNewStep = !new URLSearchParams(location.search).has(field()?.name ?? '');
    void load(formAddress(form), { isNewStep, keepsTyped: true });
  };

  form.addEventListener('input', () => {
    clearTimeout(timer);
    timer = setTimeout(search, TYPING_PAUSE);
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    search();
  });
  followPaging(root, load);
  // The shopper may have typed before this script came.
  if (field()?.value !== field()?.defaultValue) search();
}
