import type { Picture } from '../../common/images';
import { Refusal } from '../../common/refusal';
import { UnreadableImage, storeImage } from '../../platform/images';
import type { Shop } from '../shop';

/** A fault of one file, which is also the refusal's message. */
export function badFile(field: string, phrase: string): Refusal {
  return new Refusal(422, 'invalid', phrase, { [field]: phrase });
}

/** Stores a JPEG, PNG, GIF or WebP picture as JPEG. `unreadable` explains anything else. */
export async function storeSellerImage(
  shop: Shop,
  content: Buffer,
  unreadable: string,
): Promise<Picture> {
  const isHeif = content.toString('latin1', 4, 8) === 'ftyp';
  if (isHeif) throw badFile('image', unreadable);
  try {
    return await storeImage(shop.files, content, 'jpg');
  } catch (error) {
    throw error instanceof UnreadableImage ? badFile('image', unreadable) : error;
  }
}
