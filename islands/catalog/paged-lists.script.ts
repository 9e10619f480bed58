import { followPaging } from './follow-paging';
import { createListingLoader } from './listing-loader';

/** Turns the pages of each `PagedList` without leaving the page, and stays at the one turned. */
export default function startPagedLists(root: HTMLElement): void {
  followPaging(root, createListingLoader(root), (part) => {
    const list = root.querySelector<HTMLElement>(`[data-part=${part}]`);
    list?.focus({ preventScroll: true });
    list?.scrollIntoView();
  });
}
