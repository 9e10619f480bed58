/** What a page tells search engines. */
import { COUNTRY_CODES } from './markets';
import { shorten, slugify } from './text';

export const LONGEST_SEO_TITLE = 255;
export const LONGEST_SEO_DESCRIPTION = 500;

const SNIPPET_LENGTH = 160;

/** As much of a text as a result shows. */
export function snippetOf(text: string): string {
  return shorten(text.replace(/\s+/g, ' '), SNIPPET_LENGTH);
}

export function usualTitle(name: string, shopName: string): string {
  return name === shopName ? shopName : `${name} | ${shopName}`;
}

/** `/p/{id}/sk` and `/p/{id}/cz` lead to the product in that market. */
export function makesProductSlug(text: string): boolean {
  const slug = slugify(text);
  return slug !== '' && COUNTRY_CODES.every((code) => code !== slug);
}

/** What a form's preview of a result cannot read from its fields. */
export interface ResultSurroundings {
  /** The address up to the slug. */
  base: string;
  shopName: string;
  name: string;
  description: string;
}

/** `typed` gives a field of the product's or the category's form, in the preview's language. */
export function previewResult(
  around: ResultSurroundings,
  typed: (field: string) => string,
): Record<'address' | 'title' | 'description', string> {
  const name = typed('name') || around.name;
  return {
    address: around.base + slugify(typed('own_slug') || typed('slug') || name),
    title: typed('seo_title') || usualTitle(name, around.shopName),
    description: snippetOf(
      typed('seo_description') || typed('short_description') || around.description,
    ),
  };
}
