// The build reads this file to learn which pictures to draw, so it may import only data.
import { COLORS } from './attributes';
import { CATEGORIES } from './categories';
import { PRODUCTS } from './products';
import { recipesOf, variantsOf } from './variants';

export const PAINTS = Object.fromEntries(Object.entries(COLORS).map(([key, [hex]]) => [key, hex]));

export const RECIPES: string[] = [
  ...CATEGORIES.map(([, , recipe]) => recipe),
  ...PRODUCTS.flatMap(recipesOf),
  ...PRODUCTS.flatMap(variantsOf).map((variant) => variant.recipe),
];
