import type { Language } from '../../common/markets';
import { escapeHtml } from '../../common/text';
import { saveCategory } from '../../shop/catalog';
import { type GuideDraft, saveGuide } from '../../shop/guides';
import type { Shop } from '../../shop/shop';
import { type DemoGuide, GUIDE_CATEGORIES } from './contents/guide';
import { GUIDES } from './contents/guides';
import { inLanguage, textsOf } from './contents/languages';
import { type Demo, daysAgo, lookUp } from './demo';

function writeBody({ steps, tip }: DemoGuide, language: Language): string {
  const say = (wording: string): string => escapeHtml(inLanguage(wording, language));
  const items = steps.map((step) => `<li><p>${say(step)}</p></li>`).join('');
  const tipHeading = say('Tip z dielne | Tip z dílny');
  return `<h2>Postup</h2><ol>${items}</ol><h2>${tipHeading}</h2><p>${say(tip)}</p>`;
}

function draftGuide(shop: Shop, demo: Demo, guide: DemoGuide): GuideDraft {
  const { lock } = guide;
  return {
    fields: {
      category_id: lookUp(demo.categories, guide.category),
      picture: lookUp(demo.pictures, guide.recipe),
      published_at: shop.clock.now(),
      obtain_mode: lock?.mode,
      points_price: lock?.points,
      product_id: lock?.product ? lookUp(demo.products, lock.product) : null,
    },
    texts: textsOf(guide.title, (title, language) => ({
      title,
      short: inLanguage(guide.short, language),
      body: writeBody(guide, language),
    })),
    materials: Object.entries(guide.materials).map(([key, quantity]) => ({
      id: lookUp(demo.products, key),
      quantity,
    })),
    attributeValueIds: guide.attributes.split(' ').map((key) => lookUp(demo.attributeValues, key)),
    attachmentIds: guide.file ? [lookUp(demo.attachments, guide.file)] : [],
  };
}

export async function addGuides(shop: Shop, demo: Demo): Promise<void> {
  for (const [position, [key, recipe, name]] of GUIDE_CATEGORIES.entries()) {
    const id = await saveCategory(shop, {
      fields: { type: 'blog', position, picture: lookUp(demo.pictures, recipe) },
      texts: textsOf(name, (name) => ({ name })),
    });
    demo.categories.set(key, id);
  }
  for (const [number, guide] of GUIDES.entries()) {
    // The stride mixes the categories in a list by date.
    const then = daysAgo(shop, 3 + ((number * 9) % GUIDES.length) * 8);
    await saveGuide(then, draftGuide(then, demo, guide));
  }
}
