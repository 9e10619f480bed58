import { type ComponentType, createElement } from 'react';
import { AccountFrame } from '../../../views/customers/AccountFrame';
import { fragment, wantsFragment } from '../core/render';
import { type Reply, withHeaders } from '../core/reply';
import { type Visit, accountOf } from '../core/visit';
import { type PageOptions, page } from '../layout/page';

interface AccountPageOptions extends PageOptions {
  title: string;
  /** Whether the view has a `PagedList`. */
  isPaged?: boolean;
}

/** A page of the account: the view beside the menu, under the title as its `h1`. */
export async function accountPage<Props extends object>(
  visit: Visit,
  view: ComponentType<Props>,
  props: Props,
  { isPaged, ...options }: AccountPageOptions,
): Promise<Reply> {
  const frame = {
    title: options.title,
    roles: accountOf(visit).roles,
    path: visit.path,
    pagedAt: isPaged ? visit.href(visit.url) : undefined,
    children: createElement(view, props),
  };
  if (isPaged && wantsFragment(visit)) return fragment(visit, createElement(AccountFrame, frame));
  const reply = await page(visit, AccountFrame, frame, { noIndex: true, ...options });
  // Back must not show it to the next person at this browser.
  return withHeaders(reply, { 'Cache-Control': 'no-store' });
}
