import { FEEDS, type SiteCategories, mapCategory, publishFeed } from '../../shop/feeds';
import { type DemoStep, lookUp } from './demo';

const CRAFTS: SiteCategories = {
  heureka_sk: 'Heureka.sk | Hobby | Kreatívne tvorenie',
  heureka_cz: 'Heureka.cz | Hobby | Kreativní tvoření',
  zbozi: 'Kultura a zábava | Volný čas | Kreativní tvoření',
  google: 'Arts & Entertainment > Hobbies & Creative Arts > Arts & Crafts',
};

/** Examples of the form, not copies of the sites' trees. Some are left for the visitor to map. */
const MAPPINGS: Record<string, SiteCategories> = {
  textile: CRAFTS,
  yarns: {
    heureka_sk: 'Heureka.sk | Hobby | Galantéria | Priadze',
    heureka_cz: 'Heureka.cz | Hobby | Galanterie | Příze',
  },
  art: CRAFTS,
  jewellery: CRAFTS,
  party: { google: 'Arts & Entertainment > Party & Celebration > Party Supplies' },
  home: { google: 'Home & Garden > Decor' },
};

export const addFeedCategories: DemoStep = async (shop, demo) => {
  for (const [key, texts] of Object.entries(MAPPINGS)) {
    await mapCategory(shop, lookUp(demo.categories, key), texts);
  }
  for (const feed of FEEDS) await publishFeed(shop, feed, true);
};
