import { unique } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { type WritingKind, picturesIn } from '../../formats/writings';
import { defineJob, queueJob } from '../../platform/jobs';
import { DownloadFailure, downloadPicture } from '../../providers/picture-download';
import { continueChange, recordRows } from '../journal';
import type { Shop } from '../shop';
import { type Download, MOST_ATTEMPTS, fetchPicture, delayAfter } from './fetch-pictures';
import {
  type FetchedPictures,
  HOMES,
  type WritingSource,
  bodyOf,
  findSource,
  picturesOf,
} from './writing-homes';

const MOST_PICTURES = 100;

export interface WritingPictureJob {
  kind: WritingKind;
  key: string;
  attempt: number;
  changeId?: number;
}

export function missingPictures(source: Omit<WritingSource, 'key' | 'digest'>): string[] {
  const held = picturesOf(source);
  const wanted = unique([source.cover, ...picturesIn(source.html)]).filter(Boolean);
  return wanted.slice(0, MOST_PICTURES).filter((address) => !held[address]);
}

/** A text that staff have rewritten meanwhile stays as they left it. */
async function placePictures(
  shop: Shop,
  { kind, key }: WritingPictureJob,
  fetched: FetchedPictures,
): Promise<void> {
  const home = HOMES[kind];
  const source = await findSource(shop, kind, key);
  if (!source) return;
  await recordRows(shop, home.shape, { ids: [source.id] }, async (shop) => {
    const own = { [home.link]: source.id, language: DEFAULT_LANGUAGE };
    const [stored = ''] = (await shop.db(home.texts).where(own).pluck('body')) as string[];
    const pictures = { ...picturesOf(source), ...fetched };
    const isUntouched = stored === bodyOf(source.html, picturesOf(source));
    const body = isUntouched ? bodyOf(source.html, pictures) : stored;
    await home.saveBody(shop, source.id, body, pictures[source.cover]);
    await shop
      .db(home.sources)
      .where({ key })
      .update({ pictures: JSON.stringify(pictures) });
  });
}

export async function fetchWritingPictures(
  shop: Shop,
  job: WritingPictureJob,
  download: Download = downloadPicture,
): Promise<void> {
  const source = await findSource(shop, job.kind, job.key);
  const fetched: FetchedPictures = {};
  const failures: DownloadFailure[] = [];
  for (const address of source ? missingPictures(source) : []) {
    const result = await fetchPicture(shop, address, download);
    if (result instanceof DownloadFailure) failures.push(result);
    else fetched[address] = { file: result.file, width: result.width, height: result.height };
    if (failures.at(-1)?.retryAfterMs) break;
  }
  if (Object.keys(fetched).length > 0)
    await continueChange(shop, job.changeId, (shop) => placePictures(shop, job, fetched));
  if (job.attempt < MOST_ATTEMPTS && failures.some((failure) => failure.mayPass)) {
    const delay = delayAfter(job.attempt, failures.at(-1)?.retryAfterMs ?? 0);
    await queueJob(
      shop,
      'imports.writingPictures',
      { ...job, attempt: job.attempt + 1 },
      { delay },
    );
  } else if (failures[0]) {
    shop.log.warn({ writing: job.key, cause: failures[0].message }, 'a picture was not imported');
  }
}

export const writingPicturesJob = defineJob('imports.writingPictures', fetchWritingPictures, {
  slow: true,
});
