import type { Picture } from '../../common/images';
import { indexBy, isPresent } from '../../common/lists';
import { conflict, found, invalidFields } from '../../common/refusal';
import { insertRow } from '../../platform/database';
import { afterCommit } from '../../platform/platform';
import { randomToken } from '../../platform/tokens';
import { type Shop, markChanged, transact } from '../shop';
import type { Attachment } from './types';

export interface AttachmentFile {
  name: string;
  /** The media type, such as `application/pdf`. */
  type: string;
  content: Buffer;
}

/** What is left out stays as it was. A new attachment needs a name and a file. */
export interface AttachmentDraft {
  id?: number;
  name?: string;
  file?: AttachmentFile;
  picture?: Picture | null;
}

const LONGEST_FILE_NAME = 150;

/** The name and the type end up in headers, and both come from whoever uploaded the file. */
function describeFile({ name, type, content }: AttachmentFile): object {
  const baseName = name.replace(/^.*[\\/]/s, '').replace(/\p{Cc}/gu, '');
  return {
    file_name: baseName.slice(-LONGEST_FILE_NAME).trim() || 'priloha',
    type: /^[\w.+-]+\/[\w.+-]+$/.test(type) ? type : 'application/octet-stream',
    size: content.length,
  };
}

async function storageKeyOf({ db }: Shop, id: number): Promise<string> {
  return found((await db('attachments').where({ id }).pluck('storage_key'))[0]);
}

/** Inside a transaction, which may still be rolled back, the file waits for the commit. */
async function discardFile(shop: Shop, key: string): Promise<void> {
  await afterCommit(shop, () => shop.files.remove(key));
}

export async function saveAttachment(shop: Shop, draft: AttachmentDraft): Promise<number> {
  const { id, file, picture } = draft;
  const name = draft.name?.trim();
  const isNew = id === undefined;
  if (name === '' || (isNew && !name)) throw invalidFields({ name: 'fields.required' });
  if (isNew && !file) throw invalidFields({ file: 'fields.required' });
  if (file?.content.length === 0) throw invalidFields({ file: 'guides.errors.emptyFile' });

  const formerKey = isNew ? undefined : await storageKeyOf(shop, id);
  const key = `attachments/${randomToken()}`;
  if (file) await shop.files.write(key, file.content);
  const columns = {
    name,
    picture: picture && JSON.stringify(picture),
    ...(file && { ...describeFile(file), storage_key: key }),
  };
  const savedId = await transact(shop, async (shop) => {
    await markChanged(shop, 'content');
    if (isNew)
      return insertRow<string>(shop.db, 'attachments', {
        ...columns,
        created_at: shop.clock.now(),
      });
    await shop
      .db('attachments')
      .where({ id })
      .update({ id, ...columns });
    return id;
  });
  if (file && formerKey) await discardFile(shop, formerKey);
  return savedId;
}

/** Guides lose it. One that is sold as a product, or that someone has unlocked, stays. */
export async function deleteAttachment(shop: Shop, id: number): Promise<void> {
  const key = await storageKeyOf(shop, id);
  await transact(shop, async (shop) => {
    for (const table of ['products', 'unlocks']) {
      if (await shop.db(table).where({ attachment_id: id }).first('id')) {
        throw conflict('in_use', 'guides.errors.attachmentInUse');
      }
    }
    await shop.db('attachments').where({ id }).delete();
    await markChanged(shop, 'content');
  });
  await discardFile(shop, key);
}

/** In the order of the ids, whoever may or may not download them. */
export async function loadAttachments({ db }: Shop, ids: number[]): Promise<Attachment[]> {
  const rows = await db('attachments')
    .whereIn('id', ids)
    .select('id', 'name', 'file_name as fileName', 'type', 'size', 'picture');
  const byId = indexBy(rows, (row) => row.id);
  return ids.map((id) => byId.get(id)).filter(isPresent);
}

/** The caller must have checked the right to it, as `mayDownload` does. */
export async function readAttachmentFile(shop: Shop, id: number): Promise<AttachmentFile> {
  const row = await shop.db('attachments').where({ id }).first();
  const { file_name: name, type, storage_key: key } = found(row);
  return { name, type, content: found(await shop.files.read(key)) };
}
