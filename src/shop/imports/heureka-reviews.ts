import { DAY } from '../../common/dates';
import { COUNTRY_CODES, type Country } from '../../common/markets';
import { openReviews } from '../../formats/reviews';
import { type Source, openBuffer } from '../../formats/source';
import { PermanentFailure, defineJob } from '../../platform/jobs';
import { type ReviewExport, fetchReviewExport } from '../../providers/heureka';
import type { Shop } from '../shop';
import { reviewImport } from './import-reviews';

export function countriesWithReviews({ settings }: Shop): Country[] {
  if (!settings['heureka.reviews']) return [];
  return COUNTRY_CODES.filter((country) => settings[`heureka.key_${country}`]);
}

/** Undefined when Heureka answers with anything but reviews, as it does to a wrong key. */
export async function readHeurekaExport(
  { settings }: Shop,
  country: Country,
  name: ReviewExport,
): Promise<Source | undefined> {
  const url = settings[`heureka.reviews_url_${country}`];
  const body = await fetchReviewExport(url, name, settings[`heureka.key_${country}`]);
  if (!body?.toString('latin1', 0, 200).trim()) return undefined;
  const source = await openBuffer(body);
  const isEmpty = /<products\s*(\/>|>\s*<\/products>)/.test(source.head);
  return isEmpty || openReviews(source)?.format === 'heureka' ? source : undefined;
}

/** It is no change to undo, since the next run would bring the same reviews again. */
async function takeReviews(shop: Shop, source: Source, country: Country): Promise<void> {
  const file = reviewImport(shop, source, { language: country === 'cz' ? 'cs' : 'sk' });
  const checked = await file?.check({ refuse: () => undefined, warn: () => undefined });
  let created = 0;
  for await (const counts of checked?.apply() ?? []) created += counts.created ?? 0;
  if (created > 0) shop.log.info({ country, created }, 'took reviews from Heureka');
}

async function fetchHeurekaReviews(shop: Shop): Promise<void> {
  let refused: Country | undefined;
  for (const country of countriesWithReviews(shop)) {
    for (const name of ['review', 'product-review'] as const) {
      const source = await readHeurekaExport(shop, country, name);
      if (source) await takeReviews(shop, source, country);
      else refused = country;
    }
  }
  if (refused) throw new PermanentFailure(`Heureka refused heureka.key_${refused}`);
}

export const heurekaReviewsJob = defineJob('heureka.reviews', fetchHeurekaReviews, {
  every: DAY,
  slow: true,
});
