import type { LookFiles } from '../../../views/layout/Head';
import { DRAFT_QUERY, LOOK_PATHS } from '../../common/looks';
import { mayAsk } from '../../common/office-access';
import { type Look, readDraft } from '../../shop/look';
import type { LinkedSheet } from '../core/page-renderer';
import type { Visit } from '../core/visit';
import { publishedSheet, sheetOf } from './sheet';

export const SHEETS_PATH = '/data/look';

export interface ShownLook {
  look: Look;
  files?: LookFiles;
  sheet?: LinkedSheet;
  isDraft: boolean;
}

/**
 * Only the editor frames the shop, so links followed inside its preview stay in the draft. It takes
 * an account, and a page that the cache may keep is made without one.
 */
function asksForDraft({ account, query, request }: Visit): boolean {
  if (!account) return false;
  const isAsked = query.look === DRAFT_QUERY.look || request.headers['sec-fetch-dest'] === 'iframe';
  return isAsked && mayAsk(account.rights, 'GET', LOOK_PATHS.editor);
}

export async function shownLook(visit: Visit): Promise<ShownLook> {
  const isDraft = asksForDraft(visit);
  const look = isDraft ? await readDraft(visit.shop) : visit.shop.settings;
  const sheet = await (isDraft ? sheetOf(look) : publishedSheet(visit.shop));
  if (!sheet) return { look, isDraft };
  const path = isDraft ? LOOK_PATHS.draftSheet : `${SHEETS_PATH}/${sheet.fingerprint}.css`;
  const files = { sheet: path, fonts: sheet.fontPaths };
  return { look, isDraft, files, sheet: { href: path, css: sheet.css } };
}
