import { countriesWithReviews, readHeurekaExport } from '../imports';
import type { Shop } from '../shop';
import { type Check, type Result, fault, ok, warning } from './check';

async function checkExports(shop: Shop): Promise<Result[]> {
  const countries = countriesWithReviews(shop);
  if (shop.settings['heureka.reviews'] && countries.length === 0) return [warning('reviewsNoKey')];
  const results = countries.map(async (country) => {
    const source = await readHeurekaExport(shop, country, 'review');
    return source ? ok('reviews', { country }) : fault('reviewsRefused', { country });
  });
  return Promise.all(results);
}

export const REVIEWS_CHECK: Check = {
  subject: 'reviews',
  path: '/admin/settings/reviews',
  run: checkExports,
};
