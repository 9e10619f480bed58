/** Another site's HTML, made fit for this one. */
import { unique } from '../../common/lists';
import { escapeHtml } from '../../common/text';
import { htmlToText, sanitizeForeignHtml, sanitizeHtml } from '../../platform/html';
import { BadValue } from '../faults';
import { type ShortcodeContext, withoutShortcodes } from './shortcodes';

/** Leaves room for the longer addresses that links and pictures may get. */
const LONGEST_TEXT = 180_000;

const WRAPPER =
  /<\/?(div|figure|figcaption|section|article|aside|pre|address|dl|dt|dd|details|summary)\b[^<>]*>/gi;
const PLAYER = /<(?:iframe|video|audio)\b[^<>]*?\ssrc=["'](https?:[^"'<>]+)["'][^<>]*>/gi;
const GALLERY = /<ul class="[^"]*gallery[^"]*">.*?<\/ul>/gs;
const BLOCK = /(<\/?(?:p|h[234]|ul|ol|blockquote|table)>|<hr \/>)/;
const LINK_TO_PICTURE = /<a href="[^"]*\.(?:jpe?g|png|gif|webp)(?:\?[^"]*)?">(<img [^>]*>)<\/a>/gi;
const LINK = /<a href="([^"]*)">/g;
const PICTURE = /<img src="([^"]*)"( alt="[^"]*")? \/>/g;

/** WordPress stores paragraphs as blank lines, and makes the tags only when it shows them. */
function withParagraphs(safeHtml: string): string {
  let depth = 0;
  const parts = safeHtml.split(BLOCK).map((part, index) => {
    const isTag = index % 2 === 1;
    if (isTag && part !== '<hr />') depth += part.startsWith('</') ? -1 : 1;
    if (isTag || depth > 0) return part;
    const paragraphs = part.split(/\n\s*\n/).filter((text) => text.trim());
    return paragraphs
      .map((text) => `<p>${text.trim().replace(/(<br \/>)?\n/g, '<br />')}</p>`)
      .join('');
  });
  return parts.join('');
}

/** `base` is the text's own address, from which its relative links start. */
export function cleanWriting(raw: string, base: string, context: ShortcodeContext): string {
  const flat = withoutShortcodes(raw.replace(/<!--.*?(-->|$)/gs, '\n'), context)
    .replace(PLAYER, (tag, address: string) => `<a href="${address}">${address}</a>${tag}`)
    .replace(GALLERY, (list) => list.replace(/<\/?(ul|li)\b[^<>]*>/g, '\n\n'))
    .replace(WRAPPER, '\n\n');
  const html = withParagraphs(sanitizeForeignHtml(flat, base).replace(LINK_TO_PICTURE, '$1'));
  if (html.length > LONGEST_TEXT) throw new BadValue('long', { most: LONGEST_TEXT });
  return html;
}

export function plainWords(html: string): string {
  return htmlToText(sanitizeHtml(html));
}

function addressesIn(html: string, pattern: RegExp): string[] {
  return unique([...html.matchAll(pattern)].map(([, address = '']) => htmlToText(address)));
}

export function linksIn(html: string): string[] {
  return addressesIn(html, LINK);
}

export function picturesIn(html: string): string[] {
  return addressesIn(html, PICTURE).filter((address) => /^https?:/.test(address));
}

export function withLinks(html: string, moved: ReadonlyMap<string, string>): string {
  return html.replace(LINK, (tag, address: string) => {
    const target = moved.get(htmlToText(address));
    return target ? `<a href="${escapeHtml(target)}">` : tag;
  });
}

/** The text to show: a picture for which the shop has no attributes of its own is left out. */
export function withPictures(
  html: string,
  attributesOf: (address: string) => string | undefined,
): string {
  const placed = html.replace(PICTURE, (_tag, address: string, alt: string = ' alt=""') => {
    const attributes = attributesOf(htmlToText(address));
    return attributes ? `<img ${attributes}${alt} />` : '';
  });
  const tidy = placed
    .replace(/<a [^>]*>\s*<\/a>/g, '')
    .replace(/<li>\s*<\/li>/g, '')
    .replace(/<p>(\s|<br \/>)+/g, '<p>');
  return sanitizeHtml(tidy);
}
