import sharp from 'sharp';
import { storeImage } from '../../src/platform/images';
import { saveBanner } from '../../src/shop/content';

let shade = 0;

/** A small stored picture, different from every earlier one. */
export async function addPicture(shop) {
  shade += 1;
  const create = { width: 60 + shade, height: 40, channels: 3, background: 'pink' } as const;
  return storeImage(shop.platform.files, await sharp({ create }).png().toBuffer());
}

export async function addBanner(shop, title, fields = {}, texts = {}) {
  const picture = await addPicture(shop);
  const id = await saveBanner(await shop.open(), {
    fields: { size: 'pc', url: '/podmienky', picture, ...fields },
    texts: { sk: { title }, ...texts },
  });
  return { id, file: picture.file };
}
