import type { DemoProduct } from './product';
import { SEWING } from './products/sewing';
import { YARNS } from './products/yarns';

export const PRODUCTS: DemoProduct[] = [...YARNS, ...SEWING];
