/** Products on one page of a category or of search results. */
export const PAGE_SIZE = 12;
