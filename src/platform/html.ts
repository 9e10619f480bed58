import { createRequire } from 'node:module';
import type SanitizeHtml from 'sanitize-html';
import { escapeHtml } from '../common/text';

let library: typeof SanitizeHtml | undefined;

/** Loaded on first use: only writers of content need the parser, and pages never do. */
function sanitizer(): typeof SanitizeHtml {
  library ??= createRequire(import.meta.url)('sanitize-html') as typeof SanitizeHtml;
  return library;
}

const RULES: SanitizeHtml.IOptions = {
  allowedTags: [
    ...['p', 'br', 'hr', 'h2', 'h3', 'h4', 'ul', 'ol', 'li', 'blockquote', 'a', 'img'],
    ...['strong', 'em', 'u', 's', 'sub', 'sup', 'table', 'thead', 'tbody', 'tr', 'th', 'td'],
  ],
  allowedAttributes: {
    a: ['href'],
    img: ['src', 'alt', 'width', 'height'],
    th: ['colspan', 'rowspan'],
    td: ['colspan', 'rowspan'],
  },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  transformTags: { h1: 'h2', b: 'strong', i: 'em', div: 'p' },
  // A picture from elsewhere would make the shopper's browser contact a third party.
  exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !attribs.src?.startsWith('/data/'),
};

/** HTML that is safe to show as it is. All rich text passes through here before it is stored. */
export function sanitizeHtml(html: string): string {
  return sanitizer()(html, RULES).replaceAll('<p></p>', '').trim();
}

function absolute(address: string, base: string): string {
  const isInPage = address.startsWith('#');
  return (!isInPage && URL.parse(address, URL.parse(base)?.href)?.href) || address;
}

/** Keeps another site's pictures, by their whole addresses. Pass it through `sanitizeHtml` to show it. */
export function sanitizeForeignHtml(html: string, base: string): string {
  const transformTags: SanitizeHtml.IOptions['transformTags'] = {
    ...RULES.transformTags,
    ...{ h5: 'h4', h6: 'h4', del: 's', strike: 's' },
    a: (tagName, { href }) => ({ tagName, attribs: { href: href ? absolute(href, base) : '' } }),
    img: (tagName, { src, alt = '', 'data-src': lateSrc = src }) => ({
      tagName,
      attribs: { src: lateSrc ? absolute(lateSrc, base) : '', alt },
    }),
  };
  return sanitizer()(html, { ...RULES, transformTags, exclusiveFilter: undefined });
}

/** Blank lines part the paragraphs. */
export function textToHtml(text: string): string {
  const paragraphs = text.split(/\r?\n\s*\n/).filter((paragraph) => paragraph.trim());
  return paragraphs
    .map((paragraph) => `<p>${escapeHtml(paragraph.trim()).replace(/\r?\n/g, '<br />')}</p>`)
    .join('');
}

/** For a field that may hold either plain text or HTML, such as an imported description. */
export function toSafeHtml(content: string): string {
  return /<\/?[a-z][a-z0-9]*(\s[^<>]*)?\/?>/i.test(content)
    ? sanitizeHtml(content)
    : textToHtml(content);
}

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' };

/** The words of HTML that came from the functions above. */
export function htmlToText(safeHtml: string): string {
  return safeHtml
    .replace(/<\/?(a|strong|em|u|s|sub|sup)\b[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(lt|gt|quot|#39|amp);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}
