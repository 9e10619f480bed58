export const FAVORITE_KINDS = ['product', 'blog'] as const;
export type FavoriteKind = (typeof FAVORITE_KINDS)[number];

/** Of each kind. */
export const MOST_FAVORITES = 200;
export const MOST_FAVORITE_CATEGORIES = 30;
export const LONGEST_CATEGORY_NAME = 40;

export interface FavoriteCategory {
  name: string;
  count: number;
}
