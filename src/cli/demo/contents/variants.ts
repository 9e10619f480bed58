import { COLORS, type Color } from './attributes';
import type { Wording } from './languages';
import type { DemoProduct } from './product';

export interface DemoVariant {
  key: string;
  /** From 1. */
  position: number;
  label: Wording;
  price: number;
  recipe: string;
  color?: Color;
}

export function variantsOf({ key, price, recipe, colors, sizes = [] }: DemoProduct): DemoVariant[] {
  if (!colors) {
    return sizes.map(([label, price], at) => ({
      key: `${key}:${at + 1}`,
      position: at + 1,
      label,
      price,
      recipe,
    }));
  }
  return colors.map((color, at) => ({
    key: `${key}:${color}`,
    position: at + 1,
    label: COLORS[color][1],
    price,
    recipe: recipe.replaceAll('*', color),
    color,
  }));
}

/** A product with colours shows three of them together. */
export function recipesOf({ recipe, colors, gallery = [] }: DemoProduct): string[] {
  if (!colors) return [recipe, ...gallery];
  const motif = recipe.split(' ').at(-1) ?? recipe;
  const layout = recipe.startsWith('many ') ? 'many' : 'group';
  const motifs = colors.slice(0, 3).map((color) => motif.replace('*', color));
  return [`${layout} ${motifs.join(' ')}`, ...gallery];
}
