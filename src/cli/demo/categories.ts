import { saveCategory } from '../../shop/catalog';
import type { Shop } from '../../shop/shop';
import { CATEGORIES } from './contents/categories';
import { inLanguages, textsOf } from './contents/languages';
import { type Demo, lookUp } from './demo';

export async function addCategories(shop: Shop, demo: Demo): Promise<void> {
  for (const [position, [key, parent, recipe, name, description]] of CATEGORIES.entries()) {
    const id = await saveCategory(shop, {
      fields: {
        parent_id: parent ? lookUp(demo.categories, parent) : null,
        position,
        picture: lookUp(demo.pictures, recipe),
      },
      texts: textsOf(name, (text, language) => {
        const about = description && inLanguages(description)[language];
        return { name: text, description: about ? `<p>${about}</p>` : '' };
      }),
    });
    demo.categories.set(key, id);
  }
}
