/** Members' files have their own folder in the store, which no public route reads. */
import { found, invalidFields } from '../../common/refusal';
import { type Content, readContent } from '../../platform/content';
import { UnreadableImage, storeImage } from '../../platform/images';
import { randomToken } from '../../platform/tokens';
import type { Shop } from '../shop';

const PICTURE_ENDING = /\.(jpe?g|png|webp|gif|avif)$/i;
const LONGEST_NAME = 150;

export interface MemberFile {
  token: string;
  name: string;
  bytes: number;
  /** Only a picture has a size. */
  width: number | null;
  height: number | null;
}

export interface MemberUpload {
  name: string;
  content: Content;
}

const keyOf = (token: string): string => `members/${token}`;

async function storePicture(
  { files }: Shop,
  file: MemberFile,
  content: Content,
): Promise<MemberFile> {
  let bytes = 0;
  function write(_publicKey: string, encoded: Buffer): Promise<void> {
    bytes = encoded.length;
    return files.write(keyOf(file.token), encoded);
  }
  try {
    const { width, height } = await storeImage({ ...files, write }, content);
    return { ...file, name: file.name.replace(PICTURE_ENDING, '.webp'), bytes, width, height };
  } catch (error) {
    if (!(error instanceof UnreadableImage)) throw error;
    const key = error.phrase('admin.picture.unreadable', 'admin.picture.tooHeavy');
    throw invalidFields({ files: { key, values: { name: file.name } } });
  }
}

export async function storeMemberFile(shop: Shop, upload: MemberUpload): Promise<MemberFile> {
  const name = upload.name.replace(/\p{Cc}/gu, '').slice(-LONGEST_NAME);
  const bytes = upload.content.length;
  const file = { token: randomToken(), name, bytes, width: null, height: null };
  if (PICTURE_ENDING.test(name)) return storePicture(shop, file, upload.content);
  await shop.files.write(keyOf(file.token), await readContent(upload.content));
  return file;
}

export async function discardMemberFiles({ files }: Shop, unused: MemberFile[]): Promise<void> {
  for (const { token } of unused) await files.remove(keyOf(token));
}

export async function readMemberFile(
  { db, files }: Shop,
  token: string,
  { withDrafts = false } = {},
): Promise<MemberFile & { content: Buffer }> {
  const file = found(
    await db('member_files as f')
      .join('member_posts as p', 'p.id', 'f.post_id')
      .where({ token, ...(!withDrafts && { active: true }) })
      .first('f.*'),
  );
  return { ...file, content: found(await files.read(keyOf(file.token))) };
}
