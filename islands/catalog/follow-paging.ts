import { type LoadListing, currentAddress, linkOpenedHere } from './listing-loader';

const PAGE_LINKS = '.pager a, a[data-page-size]';

/**
 * The pager, the tags that remove a choice, and Back, for a list that its query string narrows.
 * `showTurned` is told in which `data-part` a page was turned.
 */
export function followPaging(
  root: HTMLElement,
  load: LoadListing,
  showTurned: (part?: string) => void = () => root.scrollIntoView(),
): void {
  root.addEventListener('click', (event) => {
    const link = linkOpenedHere(event);
    if (!link?.matches(`${PAGE_LINKS}, [data-part=tags] a`)) return;
    event.preventDefault();
    const isPaging = link.matches(PAGE_LINKS);
    const part = link.closest<HTMLElement>('[data-part]')?.dataset.part;
    void load(link.href, { isNewStep: true }).then(() => isPaging && showTurned(part));
  });
  root.dataset.address = currentAddress();
  addEventListener('popstate', () => {
    if (currentAddress() !== root.dataset.address) void load(currentAddress());
  });
}
