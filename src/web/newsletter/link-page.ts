import { MailLinkPage, type MailLinkPageProps } from '../../../views/newsletter/NewsletterPages';
import type { Reply } from '../core/reply';
import type { RouteOptions } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';

/** RFC 8058: a mail program posts from anywhere, without cookies, and must not be redirected. */
export const ONE_CLICK: RouteOptions = { access: 'public', isCallback: true };

export function linkPage(visit: Visit, props: MailLinkPageProps): Promise<Reply> {
  return page(visit, MailLinkPage, props, { title: props.title, noIndex: true });
}
