import { imagePath } from '../../common/images';
import { groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { Feed } from './feed';

export const CATEGORY_TEXTS = [
  'name',
  'slug',
  'description',
  'bottom_text',
  'seo_title',
  'seo_description',
] as const;

/** As in the native CSV: `name` is Slovak, and `name:cs` Czech. */
export function fieldIn(name: string, language: Language): string {
  return language === DEFAULT_LANGUAGE ? name : `${name}:${language}`;
}

export const CATEGORY_FEED: Feed<Record<string, unknown>> = {
  kind: 'category',
  table: 'categories',
  key: 'id',
  isKeyNumeric: true,
  where: "type = 'product'",
  basis: ({ env }) => env.baseUrl,
  async read({ db, env }, ids) {
    const rows = await db('categories').whereIn('id', ids).select();
    const textRows = await db('category_texts').whereIn('category_id', ids).select();
    const texts = groupBy(textRows, (text) => text.category_id);
    return new Map(
      rows.map(({ id, parent_id, position, visible, visible_menu, picture }) => {
        const cells = (texts.get(id) ?? []).flatMap((text) =>
          CATEGORY_TEXTS.map((name) => [fieldIn(name, text.language), text[name]] as const),
        );
        const image = picture && env.baseUrl + imagePath(picture.file, 2000);
        const fields = { parent_id, position, visible, visible_menu, image };
        return [id, { id, ...Object.fromEntries(cells), ...fields }];
      }),
    );
  },
};
