import type { MeasureUnit, ProductDraft } from '../../../shop/catalog';
import type { Color } from './attributes';
import type { Wording } from './languages';
import type { MAKERS, SAFETY_NOTES } from './makers';

interface Details {
  category: string;
  alsoIn?: string[];
  maker: keyof typeof MAKERS;
  grams: number;
  /** Keys of attribute values, separated by spaces. */
  attributes?: string;
  /** Variants in a grid. Their colour takes the place of `*` in the recipe. */
  colors?: Color[];
  /** The sizes that each colour comes in, but for one that is sold out or not made. */
  fits?: { size: string; price: number; soldOut?: Color; missing?: Color }[];
  /** Variants in a list, each with its price. */
  sizes?: [label: Wording, price: number][];
  /** Makes it a set: quantities by the keys of products that are listed before it. */
  parts?: Record<string, number>;
  /** Makes it a download of the attachment with this key. */
  file?: string;
  /** Recipes of further pictures. */
  gallery?: string[];
  /** Its price until two days ago. */
  was?: number;
  czk?: number;
  wholesale?: boolean;
  stock?: number;
  /** The stock of the colours that are running out. */
  scarce?: Partial<Record<Color, number>>;
  measure?: [amount: number, unit: MeasureUnit];
  ribbon?: 'Novinka' | 'Bestseller' | 'Tip' | 'Handmade';
  keywords?: string;
  safety?: keyof typeof SAFETY_NOTES;
  fields?: ProductDraft['fields'];
}

export interface DemoProduct extends Details {
  key: string;
  /** In euros. */
  price: number;
  recipe: string;
  name: Wording;
  about: Wording;
}

type Row = [
  key: string,
  price: number,
  recipe: string,
  name: Wording,
  about: Wording,
  own?: Partial<Details>,
];

/** The products of one category, with what they have in common. */
export function shelf(shared: Details, rows: Row[]): DemoProduct[] {
  return rows.map(([key, price, recipe, name, about, own]) => ({
    ...shared,
    key,
    price,
    recipe,
    name,
    about,
    ...own,
  }));
}
