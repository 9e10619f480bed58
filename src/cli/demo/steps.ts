import { addCategories } from './categories';
import type { DemoStep } from './demo';
import { addProducts } from './products';
import { nameShop } from './settings';

/** In order: a step may use what those before it have made. */
export const STEPS: DemoStep[] = [nameShop, addCategories, addProducts];
