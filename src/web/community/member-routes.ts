import { MemberPosts } from '../../../views/community/MemberPosts';
import { found } from '../../common/refusal';
import { listMemberPosts, readMemberFile } from '../../shop/community';
import { accountPage } from '../customers/account-page';
import { pagePagingOf } from '../customers/paging';
import { type Reply, download, withHeaders } from '../core/reply';
import { type Route, type RouteOptions, get } from '../core/route';
import type { Visit } from '../core/visit';

const MEMBERS: RouteOptions = { access: ['ROLE_STORY'] };

export function tokenParam(visit: Visit): string {
  return found(/^[0-9a-f]{32}$/.exec(visit.params.token ?? ''))[0];
}

/** Only a picture, which the shop has encoded itself, is shown in the browser. */
export async function sendMemberFile(visit: Visit, { withDrafts = false } = {}): Promise<Reply> {
  const file = await readMemberFile(visit.shop, tokenParam(visit), { withDrafts });
  const isInline = file.width !== null;
  const type = isInline ? 'image/webp' : 'application/octet-stream';
  const reply = download({ name: file.name, type, body: file.content, isInline });
  return withHeaders(reply, { 'Cache-Control': 'private, no-cache' });
}

export const memberRoutes: Route[] = [
  get('/moje/raketak', MEMBERS, async (visit) => {
    const paging = pagePagingOf(visit);
    const { items: posts, total } = await listMemberPosts(visit.shop, paging);
    const props = { posts, page: paging.page, pageCount: Math.ceil(total / paging.limit) };
    return accountPage(visit, MemberPosts, props, {
      title: visit.t('layout.account.story'),
      isPaged: true,
    });
  }),
  get('/moje/raketak/subory/:token', MEMBERS, (visit) => sendMemberFile(visit)),
];
