import { type Reply, content, withHeaders } from '../core/reply';
import { type Route, get } from '../core/route';
import { ANONYMOUS } from '../system/routes';
import { type Sheet, publishedSheet } from './sheet';
import { SHEETS_PATH } from './shown-look';

export function sheetReply(sheet: Sheet | undefined, caching: string): Reply {
  const reply = content('text/css; charset=utf-8', sheet?.css ?? '');
  return withHeaders(reply, { 'Cache-Control': caching });
}

export const lookRoutes: Route[] = [
  // A page from just before a change names the former sheet, and gets today's for that once.
  get(`${SHEETS_PATH}/:file`, ANONYMOUS, async ({ shop, params }) => {
    const sheet = await publishedSheet(shop);
    const isCurrent = sheet && params.file === `${sheet.fingerprint}.css`;
    return sheetReply(sheet, isCurrent ? 'public, max-age=31536000, immutable' : 'no-store');
  }),
];
