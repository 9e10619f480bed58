import { readFile } from 'node:fs/promises';
import { drawSvg } from '../../platform/images';
import { packageFile } from '../../platform/package-root';
import { type Shop, remember } from '../../shop/shop';
import { type Reply, content, withHeaders } from '../core/reply';

const BITMAP_SIZE = 96;

async function drawFavicon({ settings }: Shop, type: string): Promise<Buffer> {
  const drawing = await readFile(packageFile('public/favicon.svg'), 'utf8');
  const svg = Buffer.from(drawing.replaceAll('currentColor', settings['shop.accent']));
  if (type !== 'image/png') return svg;
  return drawSvg(svg, BITMAP_SIZE);
}

/** In the owner's colour. The bitmap is for browsers and crawlers that take no SVG. */
export async function favicon(shop: Shop, type: 'image/svg+xml' | 'image/png'): Promise<Reply> {
  const icon = await remember(shop, `favicon ${type}`, ['settings'], () => drawFavicon(shop, type));
  return withHeaders(content(type, icon), { 'Cache-Control': 'public, max-age=86400' });
}
