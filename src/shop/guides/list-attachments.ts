import type { Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { invalidFields } from '../../common/refusal';
import { countRows } from '../../platform/database';
import { foldedSql, readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import type { AttachmentFile } from './attachments';
import type { Attachment } from './types';

export const LARGEST_ATTACHMENT = 25_000_000;

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const ZIP = /^PK/;
const JPEG = /^\xff\xd8\xff/;

/** By extension: the media type, and how such a file begins. No web pages, SVG or programs. */
const SAFE_TYPES = new Map<string, [type: string, start: RegExp]>([
  ['pdf', ['application/pdf', /%PDF-/]],
  ['jpg', ['image/jpeg', JPEG]],
  ['jpeg', ['image/jpeg', JPEG]],
  ['png', ['image/png', /^\x89PNG/]],
  ['webp', ['image/webp', /^RIFF.{4}WEBP/s]],
  ['zip', ['application/zip', ZIP]],
  ['epub', ['application/epub+zip', ZIP]],
  ['docx', [`${OFFICE}.wordprocessingml.document`, ZIP]],
  ['xlsx', [`${OFFICE}.spreadsheetml.sheet`, ZIP]],
  ['mp4', ['video/mp4', /^.{4}ftyp/s]],
  ['txt', ['text/plain', /^/]],
]);

export const ATTACHMENT_EXTENSIONS = [...SAFE_TYPES.keys()];

/** The type comes from the file itself, never from what the browser says of it. */
export function checkAttachmentFile(name: string, content: Buffer): AttachmentFile {
  const known = SAFE_TYPES.get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
  if (!known) {
    const values = { types: ATTACHMENT_EXTENSIONS.join(', ') };
    throw invalidFields({ file: { key: 'admin-content.attachment.unsafe', values } });
  }
  const [type, start] = known;
  if (content.length > 0 && !start.test(content.toString('latin1', 0, 1024))) {
    throw invalidFields({ file: 'admin-content.attachment.mismatch' });
  }
  return { name, type, content };
}

export interface ListedAttachment extends Attachment {
  createdAt: Instant;
  guideCount: number;
  productCount: number;
}

export function listAdminAttachments(
  { db }: Shop,
  list: ListQuery,
): Promise<Paged<ListedAttachment>> {
  const countIn = (table: string): string =>
    `(select cast(count(*) as integer) from ${table} u where u.attachment_id = a.id)`;
  const query = db('attachments as a').select(
    'id',
    'name',
    'file_name as fileName',
    'type',
    'size',
    'picture',
    'created_at as createdAt',
    db.raw(`${countIn('guide_attachments')} as "guideCount"`),
    db.raw(`${countIn('products')} as "productCount"`),
  );
  return readListPage(query, list, {
    search: ['a.name', 'a.file_name'],
    sorts: { name: foldedSql(query, 'a.name'), size: 'a.size', created: 'a.created_at' },
    order: 'a.id desc',
  });
}

export interface AttachmentUses {
  guides: { id: number; name: string }[];
  products: { id: number; name: string }[];
  /** How often it has been unlocked by itself. */
  unlockCount: number;
}

export async function listAttachmentUses({ db }: Shop, id: number): Promise<AttachmentUses> {
  const wanted = { attachment_id: id, language: DEFAULT_LANGUAGE };
  return {
    guides: await db('guide_attachments as a')
      .join('guide_texts as t', 't.guide_id', 'a.guide_id')
      .where(wanted)
      .orderBy('t.title')
      .select('a.guide_id as id', 't.title as name'),
    products: await db('products as p')
      .join('product_texts as t', 't.product_id', 'p.id')
      .where(wanted)
      .orderBy('t.name')
      .select('p.id', 't.name'),
    unlockCount: await countRows(db('unlocks').where({ attachment_id: id })),
  };
}
