import type { ObtainMode } from '../../../shop/guides';
import type { Wording } from './languages';

export interface DemoGuide {
  category: string;
  recipe: string;
  title: Wording;
  short: Wording;
  steps: Wording[];
  tip: Wording;
  /** Quantities by the keys of products. */
  materials: Record<string, number>;
  /** Keys of attribute values, separated by spaces. */
  attributes: string;
  /** The key of an attachment. */
  file?: string;
  lock?: { mode: ObtainMode; points?: number; product?: string };
}

export const GUIDE_CATEGORIES: [key: string, recipe: string, name: Wording][] = [
  [
    'handwork',
    'yarn:pink',
    'Ručné práce | Ruční práce | Needlework | Handarbeit | Lucru manual | Kézimunka',
  ],
  [
    'celebrations',
    'party-popper',
    'Chystáme oslavu | Chystáme oslavu | Planning a party | Feste planen | Pregătim petrecerea | Ünnepre készülünk',
  ],
  [
    'with-children',
    'crayon',
    'Tvoríme s deťmi | Tvoříme s dětmi | Crafts with children | Basteln mit Kindern | Creăm cu copiii | Alkotás gyerekekkel',
  ],
  [
    'seasons',
    'glowing-star',
    'Sviatočný domov | Sváteční domov | A festive home | Festliches Zuhause | Casa de sărbătoare | Ünnepi otthon',
  ],
];
