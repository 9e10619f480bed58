import { z } from 'zod';
import { integer, longText, optionalText, parseFields, requiredText } from '../../common/fields';
import { conflict } from '../../common/refusal';
import { slugify } from '../../common/text';
import { toSafeHtml } from '../../platform/html';
import { type Shop, transact } from '../shop';
import { textsOf } from './draft-fields';
import { PAGE_TABLES } from './pages';
import { deleteRow, requireHomeText, writeRow, writeTexts } from './translated-rows';
import type { PageDraft, PageText } from './types';

const fieldsSchema = z.object({
  kind: z.enum(['terms', 'privacy', 'accessibility']).nullable(),
  visible: z.boolean(),
  in_footer: z.boolean(),
  draft: z.boolean(),
  position: integer(-1_000_000, 1_000_000),
});

const textSchema = z.object({
  title: requiredText(),
  slug: optionalText().optional(),
  body: longText(200_000).transform(toSafeHtml).optional(),
});

const draftSchema = z.object({
  fields: fieldsSchema.partial().default({}),
  texts: textsOf(textSchema),
});

/** The first of `slug`, `slug-2`, … that was never another page's. */
async function claimSlug({ db }: Shop, pageId: number, wanted: string): Promise<string> {
  const base = slugify(wanted) || 'stranka';
  for (let attempt = 1; ; attempt += 1) {
    const claim = { slug: attempt === 1 ? base : `${base}-${attempt}`, page_id: pageId };
    await db('static_page_slugs').insert(claim).onConflict('slug').ignore();
    if (await db('static_page_slugs').where(claim).first()) return claim.slug;
  }
}

async function withSlug(
  shop: Shop,
  id: number,
  language: string,
  text: PageText,
): Promise<PageText> {
  const [current] = await shop
    .db('static_page_texts')
    .where({ page_id: id })
    .where('language', language)
    .pluck('slug');
  return { ...text, slug: await claimSlug(shop, id, text.slug || current || text.title) };
}

/** Stores texts whose HTML is already safe. */
export async function writePage(shop: Shop, draft: PageDraft): Promise<number> {
  const id = await writeRow(shop, PAGE_TABLES, draft.id, {
    ...draft.fields,
    updated_at: shop.clock.now(),
  });
  for (const [language, text] of Object.entries(draft.texts ?? {})) {
    await writeTexts(shop, PAGE_TABLES, id, {
      [language]: text && (await withSlug(shop, id, language, text)),
    });
  }
  return id;
}

async function isTerms({ db }: Shop, id: number): Promise<boolean> {
  return Boolean(await db(PAGE_TABLES.rows).where({ id, kind: 'terms' }).first('id'));
}

/**
 * A new page needs a Slovak title. A `kind` without an id means the shop's legal page of that
 * kind, and `draft: false` confirms it.
 */
export async function savePage(shop: Shop, draft: PageDraft): Promise<number> {
  const {
    fields: { kind, ...fields },
    texts,
  } = parseFields(draftSchema, draft);
  return transact(shop, async (shop) => {
    const [legalId] = kind ? await shop.db('static_pages').where({ kind }).pluck('id') : [];
    const id = draft.id ?? legalId;
    requireHomeText({ id, texts }, 'title');
    if (id === undefined) return writePage(shop, { fields: { ...fields, kind }, texts });
    if (fields.visible === false && (await isTerms(shop, id))) {
      throw conflict('terms_needed', 'content.errors.termsNeeded');
    }
    return writePage(shop, { id, fields, texts });
  });
}

export async function deletePage(shop: Shop, id: number): Promise<void> {
  if (await isTerms(shop, id)) throw conflict('terms_needed', 'content.errors.termsNeeded');
  await deleteRow(shop, PAGE_TABLES, id);
}
