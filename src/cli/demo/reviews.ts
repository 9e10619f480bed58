import { saveReview } from '../../shop/reviews';
import type { Shop } from '../../shop/shop';
import { REVIEWS } from './contents/reviews';
import { type Demo, daysAgo, lookUp } from './demo';

/** Each name says that it is made up, and none claims a verified purchase. */
export async function addReviews(shop: Shop, demo: Demo): Promise<void> {
  for (const [number, [product, name, rating, language, text, pros, cons]] of REVIEWS.entries()) {
    await saveReview(daysAgo(shop, 2 + ((number * 11) % 40)), {
      productId: product ? lookUp(demo.products, product) : null,
      name: `${name} (demo)`,
      rating,
      language,
      text,
      pros,
      cons,
      recommends: rating >= 3,
      status: 'approved',
    });
  }
}
