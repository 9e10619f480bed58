import { type ComponentType, createElement } from 'react';
import { AccountFrame } from '../../../views/account/AccountFrame';
import type { Reply } from '../core/reply';
import { type Visit, accountOf } from '../core/visit';
import { type PageOptions, page } from '../layout/page';

/** A page of the account: the view beside the menu, under the title as its `h1`. */
export function accountPage<Props extends object>(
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
  return page(visit, AccountFrame, frame, { noIndex: true, ...options });
}
