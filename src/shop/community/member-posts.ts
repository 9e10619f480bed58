import type { Instant } from '../../common/dates';
import { type ListQuery, type Paged, type Slice, groupBy } from '../../common/lists';
import { found, invalidFields } from '../../common/refusal';
import { countRows, insertRow, insertRows } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { type Shop, transact } from '../shop';
import {
  type MemberFile,
  type MemberUpload,
  discardMemberFiles,
  storeMemberFile,
} from './member-files';

export interface MemberPostRow {
  id: number;
  name: string;
  html: string;
  active: boolean;
  published_at: Instant | null;
}

export type MemberPost = MemberPostRow & { files: MemberFile[] };

export interface MemberPostDraft extends Pick<MemberPostRow, 'name' | 'html' | 'active'> {
  id?: number;
  uploads?: MemberUpload[];
  /** Tokens of the post's files. */
  removed?: string[];
}

async function withFiles({ db }: Shop, posts: MemberPostRow[]): Promise<MemberPost[]> {
  const ids = posts.map((post) => post.id);
  const files = await db('member_files').whereIn('post_id', ids).orderBy('id').select();
  const byPost = groupBy(files, (file) => file.post_id);
  return posts.map((post) => ({ ...post, files: byPost.get(post.id) ?? [] }));
}

/** The published ones, the latest first. */
export async function listMemberPosts(shop: Shop, slice: Slice): Promise<Paged<MemberPost>> {
  const query = shop.db('member_posts').where({ active: true });
  const total = await countRows(query);
  const posts = await query
    .orderByRaw('published_at desc, id desc')
    .offset(slice.offset)
    .limit(slice.limit)
    .select();
  return { items: await withFiles(shop, posts), total };
}

export function pageMemberPosts({ db }: Shop, list: ListQuery): Promise<Paged<MemberPostRow>> {
  const rules = { sorts: { name: 'name' }, order: 'id desc', search: ['name'] };
  return readListPage(db('member_posts'), list, rules);
}

export async function loadMemberPost(shop: Shop, id: number): Promise<MemberPost> {
  const posts = await shop.db('member_posts').where({ id }).select();
  return found((await withFiles(shop, posts))[0]);
}

async function writePost(shop: Shop, draft: MemberPostDraft, added: MemberFile[]): Promise<number> {
  const { db, clock } = shop;
  const { name, html, active, removed = [] } = draft;
  const id = draft.id ?? (await insertRow(db, 'member_posts', { name }));
  await db('member_posts').where({ id }).update({ name, html, active });
  if (active) {
    await db('member_posts')
      .where({ id, published_at: null })
      .update({ published_at: clock.now() });
  }
  await db('member_files').where({ post_id: id }).whereIn('token', removed).delete();
  const rows = added.map((file) => ({ ...file, post_id: id }));
  await insertRows(db, 'member_files', rows);
  return id;
}

export async function saveMemberPost(shop: Shop, draft: MemberPostDraft): Promise<number> {
  // A picture inside rich text has a public address.
  if (draft.html.includes('<img'))
    throw invalidFields({ html: 'admin-community.posts.publicPicture' });
  const held = draft.id === undefined ? [] : (await loadMemberPost(shop, draft.id)).files;
  const added: MemberFile[] = [];
  let unused = added;
  try {
    for (const upload of draft.uploads ?? []) added.push(await storeMemberFile(shop, upload));
    const id = await transact(shop, (shop) => writePost(shop, draft, added));
    unused = held.filter((file) => draft.removed?.includes(file.token));
    return id;
  } finally {
    await discardMemberFiles(shop, unused);
  }
}

export async function deleteMemberPost(shop: Shop, id: number): Promise<void> {
  const { files } = await loadMemberPost(shop, id);
  await shop.db('member_posts').where({ id }).delete();
  await discardMemberFiles(shop, files);
}
