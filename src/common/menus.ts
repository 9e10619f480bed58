export const MENUS = ['header', 'shopping', 'information'] as const;
export type Menu = (typeof MENUS)[number];

/** What a link leads to: something that the owner names, or a part of the shop itself. */
export const LINK_KINDS = [
  'address',
  'category',
  'page',
  'topCategories',
  'allCategories',
  'guides',
  'reviews',
  'tracker',
  'contact',
] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** Menus are part of every page. */
export const MOST_LINKS = 16;
