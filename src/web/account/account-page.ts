import { type ComponentType, createElement } from 'react';
import { AccountFrame } from '../../../views/account/AccountFrame';
import { type Reply, withHeaders } from '../core/reply';
import { type Visit, accountOf } from '../core/visit';
import { type PageOptions, page } from '../layout/page';

/** A page of the account: the view beside the menu, under the title as its `h1`. */
export async function accountPage<Props extends object>(
  visit: Visit,
  view: ComponentType<Props>,
  props: Props,
  options: PageOptions & { title: string },
): Promise<Reply> {
  const frame = {
    title: options.title,
    roles: accountOf(visit).roles,
    path: visit.path,
    children: createElement(view, props),
  };
  const reply = await page(visit, AccountFrame, frame, { noIndex: true, ...options });
  // Back must not show it to the next person at this browser.
  return withHeaders(reply, { 'Cache-Control': 'no-store' });
}
