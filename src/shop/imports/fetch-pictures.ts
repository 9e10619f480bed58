import { MINUTE } from '../../common/dates';
import { indexBy, isPresent } from '../../common/lists';
import { UnreadableImage, storeImage } from '../../platform/images';
import { defineJob, queueJob } from '../../platform/jobs';
import { DownloadFailure, downloadPicture } from '../../providers/picture-download';
import type { ProductPicture } from '../catalog';
import {
  type PictureJob,
  findFetched,
  isPictureAt,
  readPictureTexts,
  readPictures,
  readWantedPictures,
  settlePictures,
} from './pictures';
import { continueChange } from '../journal';
import type { Shop } from '../shop';
import { saveProduct } from '../products';

export type Download = (address: string) => Promise<Buffer>;

export const MOST_ATTEMPTS = 4;
const FIRST_DELAY = 10 * MINUTE;

/** `pause` is what the picture's host has asked for. */
export function delayAfter(attempt: number, pause = 0): number {
  return Math.max(FIRST_DELAY * 4 ** (attempt - 1), pause);
}

export async function fetchPicture(
  shop: Shop,
  address: string,
  download: Download,
): Promise<ProductPicture | DownloadFailure> {
  try {
    const known = await findFetched(shop, address);
    return (
      known ?? { ...(await storeImage(shop.files, await download(address))), source_url: address }
    );
  } catch (error) {
    if (error instanceof UnreadableImage) return new DownloadFailure(error.message, false);
    if (error instanceof DownloadFailure) return error;
    throw error;
  }
}

/** Uploaded pictures always stay, and earlier imported ones until all the new ones have come. */
function arrange(
  addresses: string[],
  held: ProductPicture[],
  fetched: ProductPicture[],
): ProductPicture[] {
  const available = [...held, ...fetched];
  const named = addresses
    .map((address) => available.find((picture) => isPictureAt(picture, address)))
    .filter(isPresent);
  const isComplete = named.length === addresses.length;
  const byFile = indexBy(named, (picture) => picture.file);
  const kept = held.filter((picture) => !picture.source_url || !isComplete);
  return [...named, ...kept.filter((picture) => !byFile.has(picture.file))];
}

/** Tells the pause that the pictures' host asked for, or 0. */
async function fetchForProduct(
  shop: Shop,
  productId: number,
  { attempt, changeId }: Omit<PictureJob, 'productIds'>,
  download: Download,
): Promise<number> {
  const addresses = await readWantedPictures(shop, productId);
  if (addresses.length === 0) return 0;
  const held = await readPictures(shop, productId);
  const texts = await readPictureTexts(shop, productId);
  const fetched: ProductPicture[] = [];
  const failures: DownloadFailure[] = [];
  for (const address of addresses) {
    if (held.some((picture) => isPictureAt(picture, address))) continue;
    const result = await fetchPicture(shop, address, download);
    if (result instanceof DownloadFailure) failures.push(result);
    else fetched.push({ ...result, alt: texts.get(address) });
    if (failures.at(-1)?.retryAfterMs) break;
  }
  const pause = failures.at(-1)?.retryAfterMs ?? 0;

  const isFinal = attempt >= MOST_ATTEMPTS || !failures.some((failure) => failure.mayPass);
  const error = failures[0]?.message ?? null;
  if (error && isFinal) shop.log.warn({ productId, cause: error }, 'a picture was not imported');
  await continueChange(shop, changeId, async (shop) => {
    if (!(await settlePictures(shop, { productId, addresses }, { isFinal, error }))) return;
    const pictures = arrange(addresses, await readPictures(shop, productId), fetched);
    if (!error || fetched.length > 0) await saveProduct(shop, { id: productId, pictures });
    if (isFinal) return;
    const again: PictureJob = { productIds: [productId], attempt: attempt + 1, changeId };
    const delay = delayAfter(attempt, pause);
    await queueJob(shop, 'imports.pictures', again, { delay });
  });
  return pause;
}

/** Does one product and queues the rest, so that the shop can stop between any two. */
export async function fetchPictures(
  shop: Shop,
  { productIds: [first, ...rest], ...job }: PictureJob,
  download: Download = downloadPicture,
): Promise<void> {
  if (first === undefined) return;
  const delay = await fetchForProduct(shop, first, job, download);
  if (rest.length > 0)
    await queueJob(shop, 'imports.pictures', { ...job, productIds: rest }, { delay });
}

export const importsPicturesJob = defineJob('imports.pictures', fetchPictures, { slow: true });
