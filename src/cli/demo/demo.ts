import { DAY, type Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { Shop } from '../../shop/shop';

/** What steps hand on to later ones, by the keys that the data files use. */
export interface Demo {
  /** By recipe. A recipe must be listed in `contents/recipes.ts`, so that the build draws it. */
  pictures: Map<string, Picture>;
  categories: Map<string, number>;
  attributeValues: Map<string, number>;
  attachments: Map<string, number>;
  /** A variant's key is its parent's with its colour or its position: `merino:pink`, `hoop:2`. */
  products: Map<string, number>;
}

/** Runs inside the demo's one transaction. */
export type DemoStep = (shop: Shop, demo: Demo) => Promise<void>;

/** Something that happened in the demo's past. `happen` gets a shop whose clock shows `at`. */
export interface Moment {
  at: Instant;
  happen(shop: Shop): Promise<unknown>;
}

export function lookUp<Value>(made: Map<string, Value>, key: string): Value {
  const value = made.get(key);
  if (value === undefined) throw new Error(`The demo has no "${key}"`);
  return value;
}

/** The same shop with an earlier clock, which gives the demo a past. */
export function daysAgo(shop: Shop, days: number): Shop {
  return { ...shop, clock: { now: () => shop.clock.now() - days * DAY } };
}
