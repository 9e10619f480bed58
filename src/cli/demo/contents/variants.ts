import { COLORS, type Color } from './attributes';
import type { Wording } from './languages';
import type { DemoProduct } from './product';

export interface DemoVariant {
  key: string;
  /** From 1. */
  position: number;
  /** Left out, its values name it. */
  label?: Wording;
  price: number;
  recipe: string;
  color?: Color;
  size?: string;
  stock?: number;
}

export function variantsOf({
  key,
  price,
  recipe,
  colors,
  fits,
  sizes = [],
}: DemoProduct): DemoVariant[] {
  if (!colors) {
    return sizes.map(([label, price], at) => ({
      key: `${key}:${at + 1}`,
      position: at + 1,
      label,
      price,
      recipe,
    }));
  }
  if (fits) {
    const made = colors.flatMap((color) =>
      fits.filter(({ missing }) => missing !== color).map((fit) => ({ ...fit, color })),
    );
    return made.map(({ color, size, price, soldOut }, at) => ({
      key: `${key}:${color}:${size}`,
      position: at + 1,
      price,
      recipe: recipe.replaceAll('*', color),
      color,
      size,
      stock: soldOut === color ? 0 : undefined,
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
