/** Icons as files of their own, for the calls, whose clients cannot use a page's sprite. */
import { readFile } from 'node:fs/promises';
import { found } from '../../common/refusal';
import { packageFile } from '../../platform/package-root';
import { type Reply, content, withHeaders } from '../core/reply';
import type { Visit } from '../core/visit';

const ICON_FILES = [
  'banknote',
  'calendar',
  'credit-card',
  'landmark',
  'mail',
  'map-pin',
  'package',
  'store',
  'truck',
  'wallet',
] as const;

export type IconFile = (typeof ICON_FILES)[number];

export function iconPath(name: IconFile): string {
  return `/data/icon/${name}.svg`;
}

/** In the owner's colour. */
export async function iconFile({ shop, params }: Visit): Promise<Reply> {
  const name = found(ICON_FILES.find((known) => `${known}.svg` === params.file));
  const drawing = await readFile(packageFile(`public/icons/${name}.svg`), 'utf8');
  const svg = drawing.replace('currentColor', shop.settings['shop.accent']);
  return withHeaders(content('image/svg+xml', svg), {
    'Cache-Control': 'public, max-age=86400',
    'Cross-Origin-Resource-Policy': 'cross-origin',
  });
}
