import { readFile } from 'node:fs/promises';
import { drawSvg, readImage } from '../../platform/images';
import { packageFile } from '../../platform/package-root';
import { type Shop, remember } from '../../shop/shop';
import { type Reply, content, withHeaders } from '../core/reply';

const BITMAP_SIZE = 96;

/** Large enough for a phone's home screen. */
const OWN_ICON_SIZE = 192;

async function drawFavicon({ settings, files }: Shop, type: string): Promise<Buffer> {
  const own = type === 'image/png' && settings['look.favicon'];
  const uploaded = own && (await readImage(files, own.file, OWN_ICON_SIZE, 'png'));
  if (uploaded) return uploaded;
  const drawing = await readFile(packageFile('public/favicon.svg'), 'utf8');
  const svg = Buffer.from(drawing.replaceAll('currentColor', settings['shop.accent']));
  if (type !== 'image/png') return svg;
  return drawSvg(svg, BITMAP_SIZE);
}

/** The owner's own, or a bag in their colour. Its bitmap is for browsers and crawlers that take no SVG. */
export async function favicon(shop: Shop, type: 'image/svg+xml' | 'image/png'): Promise<Reply> {
  const icon = await remember(shop, `favicon ${type}`, ['settings'], () => drawFavicon(shop, type));
  return withHeaders(content(type, icon), { 'Cache-Control': 'public, max-age=86400' });
}
