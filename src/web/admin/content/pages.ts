import { createElement } from 'react';
import { z } from 'zod';
import { PageEditor, PagesPage } from '../../../../views/admin/content/StaticPages';
import { StaticPageView } from '../../../../views/content/StaticPageView';
import { checkbox, integer, optional, optionalText } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { found } from '../../../common/refusal';
import { translatedShape, translatedValues } from '../../../common/translated-fields';
import {
  type PageDraft,
  type PageText,
  type WholePage,
  deleteOwnPage,
  listAdminPages,
  listPages,
  listPlaceholderValues,
  loadWholePage,
  savePage,
  savePageRevision,
} from '../../../shop/content';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import {
  ADMIN,
  SAVED,
  adminForm,
  adminPage,
  deleteRoutes,
  editedId,
  listQueryOf,
  saveIfChanged,
} from '../core';
import { richText } from '../fields';
import { REVISION_SHAPE, requiredAtHome, revisionOf, titledTexts } from './form-parts';
import { PREVIEW_SHAPE, asReader, previewPage, rehearse } from './preview';

const PAGES = '/admin/pages';
const NEW_PAGE = { visible: true, in_footer: true, position: 0 };

const schema = z.object({
  ...translatedShape((language) => ({
    title: requiredAtHome(language),
    slug: optionalText(100),
    body: richText(),
  })),
  ...REVISION_SHAPE,
  ...PREVIEW_SHAPE,
  visible: checkbox(),
  in_footer: checkbox(),
  confirmed: checkbox(),
  position: optional(integer(-1_000_000, 1_000_000)),
});

type PageInput = z.infer<typeof schema>;

async function loadEdited(visit: Visit): Promise<WholePage | undefined> {
  const id = editedId(visit);
  return id === undefined ? undefined : loadWholePage(visit.shop, id);
}

function valuesOf({ texts, fields }: WholePage): FormValues {
  const { visible, in_footer, position, draft } = fields;
  return { ...translatedValues(texts), visible, in_footer, position, confirmed: !draft };
}

function draftOf(stored: WholePage | undefined, input: PageInput): PageDraft {
  const { visible, in_footer, confirmed, position = 0 } = input;
  const kind = stored?.fields.kind;
  return {
    id: stored?.id,
    texts: titledTexts<PageText>(input, ['body']),
    fields: {
      visible: visible || kind === 'terms',
      draft: Boolean(kind) && !confirmed,
      in_footer,
      position,
    },
  };
}

async function showEditor(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop, language } = visit;
  const page = await loadEdited(visit);
  const title = page?.texts.sk?.title ?? visit.t('admin-content.page.new');
  const props = {
    title,
    page,
    publicPath: (await listPages(shop, language)).find(({ id }) => id === page?.id)?.path,
    state: refused ?? blankForm(page ? valuesOf(page) : NEW_PAGE),
    placeholders: listPlaceholderValues(shop, language),
  };
  return adminPage(visit, PageEditor, props, title);
}

async function showPreview(visit: Visit, input: PageInput): Promise<Reply> {
  const language = input.preview_language;
  const draft = draftOf(await loadEdited(visit), { ...input, visible: true });
  const page = await rehearse(visit.shop, async (shop) => {
    const savedId = await savePage(shop, draft);
    return found((await listPages(shop, language)).find(({ id }) => id === savedId));
  });
  const view = createElement(StaticPageView, { page, others: [] });
  return previewPage(visit, asReader(visit, language, page.path), page.title, view);
}

export const pageRoutes: Route[] = [
  get(PAGES, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await listAdminPages(visit.shop, query);
    return adminPage(visit, PagesPage, { query, list }, visit.t('admin.nav.pages'));
  }),
  get(`${PAGES}/:id`, ADMIN, (visit) => showEditor(visit)),
  ...adminForm({
    path: `${PAGES}/:id`,
    schema,
    async act(visit, input) {
      const stored = await loadEdited(visit);
      const draft = draftOf(stored, input);
      const { id, detail } = await saveIfChanged(
        visit.shop,
        stored?.id,
        async (shop, id) => valuesOf(await loadWholePage(shop, id)),
        (shop) => savePageRevision(shop, draft, revisionOf(input)),
      );
      return { path: `${PAGES}/${id}`, subject: draft.texts?.sk?.title, detail };
    },
    log: (saved) => ({ action: 'admin-content.log.pageSaved', ...saved }),
    done: (visit, { path }) => redirect(visit.href(path), SAVED),
    refused: showEditor,
  }),
  ...adminForm({
    path: `${PAGES}/:id/preview`,
    schema,
    runs: 'every-time',
    act: showPreview,
    log: () => undefined,
    done: (_visit, reply) => reply,
    refused: showEditor,
  }),
  ...deleteRoutes(PAGES, 'admin-content.log.pageDeleted', ({ shop }, id) =>
    deleteOwnPage(shop, id),
  ),
];
