import { IMAGE_WIDTHS, type ImageWidth, MEDIUM_WIDTH } from '../../common/images';
import { readImage } from '../../platform/images';
import { type Reply, content, withHeaders } from '../core/reply';
import { type Route, type RouteOptions, get } from '../core/route';
import type { Visit } from '../core/visit';

export const ANONYMOUS: RouteOptions = { access: 'public', isAnonymous: true };

/** They govern a document, and on a thumbnail they weigh nearly as much as the picture. */
const PAGE_HEADERS = [
  'Content-Security-Policy',
  'Cross-Origin-Opener-Policy',
  'Referrer-Policy',
  'X-DNS-Prefetch-Control',
  'X-Frame-Options',
];

/** A stored picture at one width. The file's name is its hash, so the answer never changes. */
export async function imageReply(visit: Visit, file: string, width?: ImageWidth): Promise<Reply> {
  const image = width && (await readImage(visit.shop.files, file, width));
  if (!image) return content('text/plain', 'No such picture', 404);
  for (const name of PAGE_HEADERS) visit.request.res?.removeHeader(name);
  return withHeaders(content(file.endsWith('.jpg') ? 'image/jpeg' : 'image/webp', image), {
    'Cache-Control': 'public, max-age=31536000, immutable',
    'Cross-Origin-Resource-Policy': 'cross-origin',
    ETag: `"${width}-${file}"`,
  });
}

export const systemRoutes: Route[] = [
  get('/data/image/:width/:file', ANONYMOUS, (visit) => {
    const width = IMAGE_WIDTHS.find((known) => String(known) === visit.params.width);
    return imageReply(visit, visit.params.file ?? '', width);
  }),

  get('/data/product/image/medium/sk/:file', ANONYMOUS, (visit) =>
    imageReply(visit, visit.params.file ?? '', MEDIUM_WIDTH),
  ),
];
