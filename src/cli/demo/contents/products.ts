import type { DemoProduct } from './product';
import { ART } from './products/art';
import { BAKING } from './products/baking';
import { BALLOONS } from './products/balloons';
import { CLOTHES } from './products/clothes';
import { COSTUMES } from './products/costumes';
import { DOWNLOADS } from './products/downloads';
import { FABRICS } from './products/fabrics';
import { HOME } from './products/home';
import { JEWELLERY } from './products/jewellery';
import { PARTY } from './products/party';
import { SEWING } from './products/sewing';
import { YARNS } from './products/yarns';

export const PRODUCTS: DemoProduct[] = [
  YARNS,
  SEWING,
  BALLOONS,
  PARTY,
  COSTUMES,
  ART,
  JEWELLERY,
  BAKING,
  HOME,
  DOWNLOADS,
  CLOTHES,
  FABRICS,
].flat();
