import { LARGEST_AVATAR } from '../../common/account';
import { Refusal } from '../../common/refusal';
import type { Content } from '../../platform/content';
import { UnreadableImage, readImage, storeImage } from '../../platform/images';
import { type Storage, folderIn } from '../../platform/storage';
import { type Shop, transact } from '../shop';
import { loadProfile } from './profile';

const SHOWN_WIDTH = 192;
/** An upright photo is then still as wide as it is shown. */
const STORED_SIDE = 2 * SHOWN_WIDTH;

/** Apart from the public pictures, so that only its owner sees an avatar and it can be deleted. */
function folderOf({ files }: Shop, accountId: number): Storage {
  return folderIn(files, `avatars/${accountId}`);
}

export async function removeAvatarFiles(
  shop: Shop,
  accountId: number,
  file: string,
): Promise<void> {
  const folder = folderOf(shop, accountId);
  await folder.remove(`images/${file}`);
  await folder.remove(`image-sizes/${SHOWN_WIDTH}/${file}`);
}

async function replaceAvatar(shop: Shop, accountId: number, avatar: string | null): Promise<void> {
  const [former] = await transact(shop, async ({ db }) => {
    const files = await db('accounts').where({ id: accountId }).forUpdate().pluck('avatar');
    await db('accounts').where({ id: accountId }).update({ avatar });
    return files;
  });
  if (former && former !== avatar) await removeAvatarFiles(shop, accountId, former);
}

function refusedFile(code: string, phrase: string): Refusal {
  return new Refusal(422, code, phrase, { avatar: phrase });
}

export async function saveAvatar(shop: Shop, accountId: number, content: Content): Promise<void> {
  if (content.length > LARGEST_AVATAR) throw refusedFile('too_large', 'customers.avatar.tooLarge');
  const folder = folderOf(shop, accountId);
  const picture = await storeImage(folder, content, 'webp', STORED_SIDE).catch((error: unknown) => {
    if (!(error instanceof UnreadableImage)) throw error;
    throw refusedFile('not_image', error.phrase('customers.avatar.notImage'));
  });
  await replaceAvatar(shop, accountId, picture.file);
}

export function deleteAvatar(shop: Shop, accountId: number): Promise<void> {
  return replaceAvatar(shop, accountId, null);
}

/** As WebP. */
export async function readAvatar(shop: Shop, accountId: number): Promise<Buffer | undefined> {
  const { avatar } = await loadProfile(shop, accountId);
  return avatar ? readImage(folderOf(shop, accountId), avatar, SHOWN_WIDTH) : undefined;
}
