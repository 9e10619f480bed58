import type { Picture } from '../../common/images';
import { Refusal } from '../../common/refusal';
import { type Content, readFirstBytes } from '../../platform/content';
import { UnreadableImage, storeImage } from '../../platform/images';
import type { Shop } from '../shop';

/** A fault of one file, which is also the refusal's message. */
export function badFile(field: string, phrase: string): Refusal {
  return new Refusal(422, 'invalid', phrase, { [field]: phrase });
}

/** Stores a JPEG, PNG, GIF or WebP picture as JPEG. `unreadable` explains anything else. */
export async function storeSellerImage(
  shop: Shop,
  content: Content,
  unreadable: string,
): Promise<Picture> {
  const isHeif = (await readFirstBytes(content, 8)).toString('latin1', 4) === 'ftyp';
  if (isHeif) throw badFile('image', unreadable);
  try {
    return await storeImage(shop.files, content, 'jpg');
  } catch (error) {
    throw error instanceof UnreadableImage ? badFile('image', error.phrase(unreadable)) : error;
  }
}
