// The build reads this file to learn which pictures to draw, so it may import only data.
import { COLORS } from './attributes';
import { BANNERS, BANNER_LAYOUTS } from './banners';
import { CATEGORIES } from './categories';
import { GUIDE_CATEGORIES } from './guide';
import { GUIDES } from './guides';
import { PRODUCTS } from './products';
import { GIFTS, VOUCHER_GIFT } from './promotions';
import { SHEETS } from './sheets';
import { recipesOf, variantsOf } from './variants';

export const PAINTS = Object.fromEntries(Object.entries(COLORS).map(([key, [hex]]) => [key, hex]));

export const RECIPES: string[] = [
  ...CATEGORIES.map(([, , recipe]) => recipe),
  ...PRODUCTS.flatMap(recipesOf),
  ...[...PRODUCTS.flatMap(variantsOf), ...GUIDES, ...SHEETS, ...GIFTS, VOUCHER_GIFT].map(
    ({ recipe }) => recipe,
  ),
  ...GUIDE_CATEGORIES.map(([, recipe]) => recipe),
  ...Object.values(BANNER_LAYOUTS).flatMap((layout) =>
    BANNERS.map(({ motifs }) => `${layout} ${motifs}`),
  ),
];
