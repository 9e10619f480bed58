import { PATHS, withQuery } from '../../src/common/paths';

/** All reviews, or those of one product. */
export function reviewsPath(productId?: number, page = 1): string {
  return withQuery(PATHS.reviews, { produkt: productId, strana: page > 1 ? page : undefined });
}
