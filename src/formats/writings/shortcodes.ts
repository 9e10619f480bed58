/** WordPress's `[name attribute="value"]`, which only its plugins could show. */
import { escapeHtml } from '../../common/text';

export interface ShortcodeContext {
  /** The pictures with these ids, or without any those of the post. */
  gallery(ids: string[]): string[];
  /** Hears of one whose content is lost. */
  onDropped(name: string): void;
}

const SHORTCODE = /\[(\[?)(\/?)([a-z][\w-]{1,60})((?:\s[^[\]]{0,4000})?)\/?\](\]?)/g;
const MEDIA = ['audio', 'video', 'embed', 'youtube', 'vimeo', 'soundcloud', 'playlist', 'wpvideo'];
const KNOWN = new Set([...MEDIA, 'caption', 'gallery', 'products', 'slideshow', 'toc', 'tweet']);

function replacementOf(name: string, attributes: string, context: ShortcodeContext): string {
  if (name === 'gallery') {
    const ids = /\b(?:ids|include)=["']?([\d, ]+)/.exec(attributes)?.[1]?.match(/\d+/g) ?? [];
    const pictures = context.gallery(ids).map((address) => `<img src="${escapeHtml(address)}">`);
    return `\n\n${pictures.join('\n\n')}\n\n`;
  }
  const [address] = (MEDIA.includes(name) && /https?:\/\/[^\s"'<>]+/.exec(attributes)) || [];
  if (address) return `<a href="${address}">${address}</a>`;
  if (name !== 'caption' && name !== 'embed') context.onDropped(name);
  return /caption|row|column|section/.test(name) ? '\n\n' : '';
}

/** What stands between an opening and a closing one stays, and so do plain words in brackets. */
export function withoutShortcodes(html: string, context: ShortcodeContext): string {
  const closed = new Set([...html.matchAll(/\[\/([a-z][\w-]*)\]/g)].map(([, name]) => name));
  return html.replace(SHORTCODE, (whole, ...parts: string[]) => {
    const [before = '', slash, name = '', attributes = '', after = ''] = parts;
    if (before && after) return whole.slice(1, -1);
    const isShortcode =
      KNOWN.has(name) || closed.has(name) || name.includes('_') || /\w=/.test(attributes);
    if (!isShortcode) return whole;
    if (slash) return `${before}${/caption|row|column|section/.test(name) ? '\n\n' : ''}${after}`;
    return `${before}${replacementOf(name, attributes, context)}${after}`;
  });
}
