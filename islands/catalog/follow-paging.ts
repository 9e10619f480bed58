import { type LoadListing, currentAddress, linkOpenedHere } from './listing-loader';

/** The pager, the tags that remove a choice, and Back, for a list that its query string narrows. */
export function followPaging(root: HTMLElement, load: LoadListing): void {
  root.addEventListener('click', (event) => {
    const link = linkOpenedHere(event);
    if (!link?.matches('.pager a, [data-part=tags] a')) return;
    event.preventDefault();
    const isPaging = link.matches('.pager a');
    void load(link.href, { isNewStep: true }).then(() => isPaging && root.scrollIntoView());
  });
  root.dataset.address = currentAddress();
  addEventListener('popstate', () => {
    if (currentAddress() !== root.dataset.address) void load(currentAddress());
  });
}
