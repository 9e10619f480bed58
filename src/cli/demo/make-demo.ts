import { type Platform, transact } from '../../platform/platform';
import { readSettings } from '../../shop/settings';
import { openShop } from '../../shop/shop';
import type { Demo } from './demo';
import { installPictures } from './pictures';
import { STEPS } from './steps';

/** Fills a migrated database in one transaction, so an interruption leaves no shop behind. */
export async function makeDemo(platform: Platform): Promise<Demo> {
  const pictures = await installPictures(platform.files);
  return transact(await openShop(platform), async (shop) => {
    const demo: Demo = {
      pictures,
      categories: new Map(),
      attributeValues: new Map(),
      attachments: new Map(),
      products: new Map(),
    };
    for (const step of STEPS) await step({ ...shop, settings: await readSettings(shop.db) }, demo);
    return demo;
  });
}
