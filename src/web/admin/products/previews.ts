/** What the previews of a search result need besides the fields of their form. */
import type { Previews } from '../../../../views/admin/products/SearchPreview';
import type { FormValues } from '../../../common/forms';
import { LANGUAGES, localPath } from '../../../common/markets';
import { snippetOf } from '../../../common/search-engines';
import { inLanguage } from '../../../common/translated-fields';
import { htmlToText } from '../../../platform/html';
import type { Visit } from '../../core/visit';
import { comparable } from '../core';

/** `folder` is the path before the slug. `name` stands in for one that the form leaves empty. */
export function previewsOf(
  { shop }: Visit,
  values: FormValues,
  { folder, name = '' }: { folder: string; name?: string },
): Previews {
  const previews = LANGUAGES.map((language) => {
    const description = comparable(values[inLanguage('description', language)]);
    const surroundings = {
      base: shop.env.baseUrl + localPath(language, `${folder}/…`).slice(0, -1),
      shopName: shop.settings['shop.name'],
      name,
      description: snippetOf(htmlToText(description)),
    };
    return [language, surroundings];
  });
  return Object.fromEntries(previews) as Previews;
}
