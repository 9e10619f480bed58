import type { ReactElement, ReactNode } from 'react';

/** For the one element around a page's lists. `address` has the language prefix and the query. */
export function pagedListsAt(address: string | undefined): Record<string, string> {
  if (address === undefined) return {};
  return { 'data-listing': '', 'data-script': 'catalog/paged-lists', 'data-address': address };
}

/** Rows and their `Pager`, which inside `pagedListsAt` are replaced when a page is turned. */
export function PagedList({ id, children }: { id: string; children: ReactNode }): ReactElement {
  return (
    <div id={id} className="stack" data-part={id} tabIndex={-1}>
      {children}
    </div>
  );
}
