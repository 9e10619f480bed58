/** What the previews of a search result need besides the fields of their form. */
import type { Previews } from '../../../../views/admin/products/SearchPreview';
import type { FormValues } from '../../../common/forms';
import { LANGUAGES, type Language, localPath } from '../../../common/markets';
import { snippetOf } from '../../../common/search-engines';
import { inLanguage } from '../../../common/translated-fields';
import { htmlToText } from '../../../platform/html';
import type { Visit } from '../../core/visit';
import { comparable } from '../core';

interface PreviewedPage {
  /** The path before the slug. */
  folder: string;
  /** Stands in for a name that the form leaves empty. */
  name?: string;
  /** What the page says of itself without a description. */
  usualIn: (language: Language) => string;
}

export function previewsOf(
  { shop }: Visit,
  values: FormValues,
  { folder, name = '', usualIn }: PreviewedPage,
): Previews {
  const previews = LANGUAGES.map((language) => {
    const description =
      comparable(values[inLanguage('description', language)]) || comparable(values.description_sk);
    const surroundings = {
      base: shop.env.baseUrl + localPath(language, `${folder}/…`).slice(0, -1),
      shopName: shop.settings['shop.name'],
      name,
      description: snippetOf(htmlToText(description) || usualIn(language)),
    };
    return [language, surroundings];
  });
  return Object.fromEntries(previews) as Previews;
}
