import { followPaging } from '../catalog/follow-paging';
import { createListingLoader } from '../catalog/listing-loader';

/** Turns the pages of the results without leaving the page. */
export default function startResults(root: HTMLElement): void {
  followPaging(root, createListingLoader(root));
}
