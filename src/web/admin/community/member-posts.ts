import { z } from 'zod';
import { MemberPostForm, MemberPostList } from '../../../../views/admin/community/MemberPosts';
import { checkbox, listOf, requiredText } from '../../../common/fields';
import {
  deleteMemberPost,
  loadMemberPost,
  pageMemberPosts,
  saveMemberPost,
} from '../../../shop/community';
import { sendMemberFile } from '../../community/member-routes';
import { type Route, get } from '../../core/route';
import { ADMIN, recordRoutes } from '../core';
import { richText } from '../fields';

const POST = z.object({
  name: requiredText(),
  html: richText(),
  active: checkbox(),
  removed: listOf(requiredText(32)),
});

export const memberPostRoutes: Route[] = [
  get('/admin/member-posts/files/:token', ADMIN, (visit) =>
    sendMemberFile(visit, { withDrafts: true }),
  ),
  ...recordRoutes({
    texts: 'admin-community.posts',
    namedBy: 'name',
    path: '/admin/member-posts',
    listView: MemberPostList,
    formView: MemberPostForm,
    schema: POST,
    upload: {
      fields: { files: 10 },
      maxBytes: 15_000_000,
      tooLarge: 'admin-community.posts.tooLarge',
    },
    list: ({ shop }, query) => pageMemberPosts(shop, query),
    blank: () => ({ active: true }),
    async read(shop, id) {
      const { name, html, active } = await loadMemberPost(shop, id);
      return { name, html, active };
    },
    extras: async ({ shop }, id) => ({
      files: id === undefined ? [] : (await loadMemberPost(shop, id)).files,
    }),
    save: ({ shop, files }, input, id) => saveMemberPost(shop, { ...input, id, uploads: files }),
    remove: deleteMemberPost,
  }),
];
