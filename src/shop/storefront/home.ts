import type { BenefitIcon } from '../../common/home-sections';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { type Offer, type Viewer, loadCategoryTree, loadFindableOffers } from '../catalog';
import { type Banner, listBanners } from '../content';
import { type GuideCard, listGuides } from '../guides';
import { type Review, listReviews } from '../reviews';
import { taglineIn } from '../settings';
import type { Shop } from '../shop';
import { type CategoryTile, listCategoryTiles } from './home-categories';
import { loadFeatured, loadShelves } from './home-shelves';
import { listSections } from './sections';
import type { SectionOptions, SectionText, WholeSection } from './types';

type Contents =
  | { kind: 'welcome' | 'picture' | 'text' | 'newsletter' | 'parcel' }
  | { kind: 'banners'; banners: Banner[] }
  | { kind: 'categories'; categories: CategoryTile[] }
  | { kind: 'products'; offers: Offer[]; category?: { name: string; path: string } }
  | { kind: 'guides'; guides: GuideCard[] }
  | { kind: 'reviews'; reviews: Review[]; reviewed: Offer[] }
  | { kind: 'benefits'; benefits: { icon: BenefitIcon; title: string; text: string }[] };

type Words = Omit<SectionText, 'benefits'>;

/** A section in the visitor's language, with all that it shows. */
export type HomeSection = { id: number; options: SectionOptions } & Words & Contents;

export interface Home {
  name: string;
  tagline: string;
  /** Without those that are hidden or have nothing to show. */
  sections: HomeSection[];
  /** Until something has sold, the first products must not be called best sellers. */
  hasSales: boolean;
  /** The products of the first shelf, or the best sellers on a page that has none. */
  featured: Offer[];
}

function wordsIn({ texts }: WholeSection, language: Language): Words {
  const part = (name: keyof Words): string =>
    texts[language]?.[name] || texts[DEFAULT_LANGUAGE]?.[name] || '';
  return { title: part('title'), text: part('text'), button: part('button') };
}

function benefitsIn({ fields, texts }: WholeSection, language: Language): Contents {
  const benefits = (fields.options.icons ?? []).flatMap((icon, slot) => {
    const home = texts[DEFAULT_LANGUAGE]?.benefits[slot];
    const own = texts[language]?.benefits[slot];
    const title = own?.title || home?.title;
    return title ? [{ icon, title, text: own?.text || home?.text || '' }] : [];
  });
  return { kind: 'benefits', benefits };
}

async function loadContents(
  shop: Shop,
  viewer: Viewer,
  section: WholeSection,
  offers: Offer[],
): Promise<Contents | false> {
  const { kind, options } = section.fields;
  const { count: limit = 3, categoryId = 0 } = options;
  switch (kind) {
    case 'banners': {
      const banners = await listBanners(shop, viewer.language);
      return banners.length > 0 && { kind, banners };
    }
    case 'categories': {
      const categories = await listCategoryTiles(shop, viewer, options.categoryIds);
      return categories.length > 0 && { kind, categories };
    }
    case 'products': {
      const category = (await loadCategoryTree(shop, viewer.language)).byId.get(categoryId);
      return offers.length > 0 && { kind, offers, category };
    }
    case 'guides': {
      const guides = (await listGuides(shop, viewer.language, { limit })).items;
      return guides.length > 0 && { kind, guides };
    }
    case 'reviews': {
      const reviews = await listReviews(shop, 'all', { offset: 0, limit });
      const ids = reviews.flatMap((review) => review.productId ?? []);
      const reviewed = await loadFindableOffers(shop, viewer, ids);
      return reviews.length > 0 && { kind, reviews, reviewed };
    }
    case 'benefits':
      return benefitsIn(section, viewer.language);
    default:
      return { kind };
  }
}

export async function loadHome(shop: Shop, viewer: Viewer): Promise<Home> {
  const visible = (await listSections(shop)).filter(({ fields }) => fields.visible);
  const shelves = await loadShelves(shop, viewer, visible);
  const sections: HomeSection[] = [];
  for (const section of visible) {
    const { id, fields } = section;
    const contents = await loadContents(shop, viewer, section, shelves.get(id) ?? []);
    if (!contents) continue;
    sections.push({
      id,
      options: fields.options,
      ...wordsIn(section, viewer.language),
      ...contents,
    });
  }
  const sale: unknown = await shop
    .db('product_sales')
    .where('quantity', '>', 0)
    .first('product_id');
  const firstShelf = [...shelves.values()].find((offers) => offers.length > 0);
  return {
    name: shop.settings['shop.name'],
    tagline: taglineIn(shop.settings, viewer.language),
    sections,
    hasSales: Boolean(sale),
    featured: firstShelf ?? (await loadFeatured(shop, viewer)),
  };
}
