/** What a home page can be made of. */

export const SECTION_KINDS = [
  'products',
  'categories',
  'banners',
  'picture',
  'text',
  'benefits',
  'reviews',
  'guides',
  'newsletter',
  'welcome',
  'parcel',
] as const;
export type SectionKind = (typeof SECTION_KINDS)[number];

/** A second one would repeat the first. */
export const SINGLE_KINDS: readonly SectionKind[] = [
  'banners',
  'reviews',
  'guides',
  'newsletter',
  'welcome',
  'parcel',
];

export const PRODUCT_SOURCES = ['best', 'new', 'category', 'chosen'] as const;
export type ProductSource = (typeof PRODUCT_SOURCES)[number];

export const BENEFIT_ICONS = [
  'truck',
  'rotate-ccw',
  'shield-check',
  'phone',
  'store',
  'clock',
  'credit-card',
  'gift',
  'heart',
  'star',
  'badge-check',
  'map-pin',
] as const;
export type BenefitIcon = (typeof BENEFIT_ICONS)[number];

export const BENEFIT_SLOTS = [0, 1, 2, 3];

export const MOST_IN_SECTION = 24;
export const MOST_SECTIONS = 30;
