import {
  countMissingPage,
  flushMissingPages,
  parseAddress,
  saveRedirect,
} from '../../shop/redirects';
import { type DemoStep, lookUp } from './demo';

const MISSING_PAGES = {
  '/akcia/merino-oblacik.html': 14,
  '/index.php?route=product/category&path=20': 6,
  '/vianocna-akcia-2023': 2,
};

export const addRedirects: DemoStep = async (shop, demo) => {
  const product = (key: string): string => `/p/${lookUp(demo.products, key)}`;
  const targets = {
    '/eshop/priadza-merino.html': product('merino'),
    '/index.php?id=57': product('scarf-kit'),
    '/?p=12': '/navody-inspiracie',
    '/obchodne-podmienky': '/podmienky',
  };
  for (const [source, target] of Object.entries(targets)) {
    await saveRedirect(shop, { source, target });
  }
  for (const [address, times] of Object.entries(MISSING_PAGES)) {
    for (let visit = 0; visit < times; visit += 1) {
      await countMissingPage(shop, parseAddress(address));
    }
  }
  await flushMissingPages(shop);
};
