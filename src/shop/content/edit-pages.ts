import type { Language } from '../../common/markets';
import { conflict, found } from '../../common/refusal';
import { type Shop, transact } from '../shop';
import { loadWholePage } from './pages';
import { PLACEHOLDERS, fillPlaceholders } from './placeholders';
import { deletePage, savePage } from './save-page';
import type { PageDraft } from './types';

export interface PlaceholderValue {
  name: string;
  /** What a page shows in its place now, as safe HTML. */
  html: string;
}

export function listPlaceholderValues(shop: Shop, language: Language): PlaceholderValue[] {
  return PLACEHOLDERS.map((name) => ({
    name,
    html: fillPlaceholders(shop, `{${name}}`, language),
  }));
}

/** Refuses the save when someone else has saved the page since this revision. */
export function savePageRevision(shop: Shop, draft: PageDraft, revision: number): Promise<number> {
  return transact(shop, async (shop) => {
    if (draft.id === undefined) return savePage(shop, draft);
    const page = shop.db('static_pages').where({ id: draft.id });
    found(await page.clone().first('id'));
    const raised = await page.where({ revision }).increment('revision');
    if (!raised) throw conflict('stale', 'errors.stale');
    return savePage(shop, draft);
  });
}

/** A legal page stays, because the back office could not make it again. Returns the title. */
export async function deleteOwnPage(shop: Shop, id: number): Promise<string | undefined> {
  const { fields, texts } = await loadWholePage(shop, id);
  if (fields.kind) throw conflict('in_use', 'admin-content.page.legalStays');
  await deletePage(shop, id);
  return texts.sk?.title;
}
