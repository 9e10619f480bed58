import type { ReactElement } from 'react';
import { z } from 'zod';
import { Preview } from '../../../../views/admin/content/Preview';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language, localPath } from '../../../common/markets';
import { translator } from '../../../platform/translations';
import { viewerOf } from '../../../shop/catalog';
import { type Shop, transact } from '../../../shop/shop';
import { type Reply, withHeaders } from '../../core/reply';
import type { Visit } from '../../core/visit';
import { page } from '../../layout/page';

export const PREVIEW_SHAPE = {
  preview_language: z.enum(LANGUAGES, 'fields.choice').default(DEFAULT_LANGUAGE),
};

class RolledBack extends Error {}

/** Saves, reads back and undoes, so that a preview passes the very rules that a save would. */
export async function rehearse<Result>(
  shop: Shop,
  work: (shop: Shop) => Promise<Result>,
): Promise<Result> {
  let result: Result | undefined;
  await transact(shop, async (shop) => {
    result = await work(shop);
    throw new RolledBack();
  }).catch((error: unknown) => {
    if (!(error instanceof RolledBack)) throw error;
  });
  return result as Result;
}

/** The same visit, as if a retail customer had opened this path in this language. */
export function asReader(visit: Visit, language: Language, path: string): Visit {
  const href = (address: string): string => localPath(language, address);
  const viewer = viewerOf(language, []);
  return { ...visit, language, viewer, t: translator(language), href, path, url: path };
}

export async function previewPage(
  staff: Visit,
  reader: Visit,
  title: string,
  view: ReactElement,
): Promise<Reply> {
  const note = staff.t('admin-content.preview.note');
  const props = { note, noteLanguage: staff.language, children: view };
  const reply = await page(reader, Preview, props, { title, noIndex: true });
  return withHeaders(reply, { 'Cache-Control': 'no-store' });
}
