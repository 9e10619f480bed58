import { createElement } from 'react';
import { GuideEditor } from '../../../../views/admin/content/GuideEditor';
import { GuidesPage } from '../../../../views/admin/content/GuidesPage';
import { GuidePage } from '../../../../views/guides/GuidePage';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { found } from '../../../common/refusal';
import {
  listAttachmentChoices,
  loadCategoryTree,
  loadFilterAttributes,
  viewerOf,
} from '../../../shop/catalog';
import { editGuide, removeGuide } from '../../../shop/products';
import {
  type WholeGuide,
  listAdminGuides,
  loadGuideCards,
  loadGuideForStaff,
  loadWholeGuide,
} from '../../../shop/guides';
import type { Shop } from '../../../shop/shop';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { guideTrail } from '../../guides/trail';
import {
  ADMIN,
  SAVED,
  adminForm,
  adminPage,
  deleteRoutes,
  editedId,
  listQueryOf,
  pictureUpload,
  saveIfChanged,
} from '../core';
import { categoryChoices } from '../fields';
import { renameFaults, revisionOf } from './form-parts';
import {
  type GuideInput,
  guideSchema,
  guideValues,
  readGuideDraft,
  readPrice,
} from './guide-input';
import { asReader, previewPage, rehearse } from './preview';

const GUIDES = '/admin/guides';
const NEW_GUIDE = { state: 'draft', obtain_mode: 'open' };

async function loadEdited(shop: Shop, id: number | undefined): Promise<WholeGuide | undefined> {
  return id === undefined ? undefined : found(await loadWholeGuide(shop, id));
}

async function valuesOf(shop: Shop, id: number | undefined): Promise<FormValues> {
  const guide = await loadEdited(shop, id);
  return guide ? guideValues(shop, guide) : {};
}

async function showEditor(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop, language } = visit;
  const guide = await loadEdited(shop, editedId(visit));
  const values: FormValues = guide ? await guideValues(shop, guide) : NEW_GUIDE;
  const [card] = await loadGuideCards(shop, language, guide ? [guide.id] : []);
  const title = guide?.texts.sk?.title ?? visit.t('admin-content.guide.new');
  const props = {
    title,
    guide,
    publicPath: card?.path,
    state: refused ?? blankForm({ ...values, shown_price: values.price }),
    categories: await categoryChoices(visit, { type: 'blog' }),
    attributes: await loadFilterAttributes(shop, language),
    attachments: await listAttachmentChoices(shop),
  };
  return adminPage(visit, GuideEditor, props, title);
}

async function showPreview(visit: Visit, input: GuideInput): Promise<Reply> {
  const language = input.preview_language;
  const draft = await readGuideDraft(visit, input);
  const guide = await rehearse(visit.shop, async (shop) => {
    const id = await editGuide(shop, { ...draft, fields: { ...draft.fields, obtain_mode: null } });
    return loadGuideForStaff(shop, viewerOf(language, []), id);
  }).catch(renameFaults);
  const reader = asReader(visit, language, guide.path);
  const above = guideTrail(reader, await loadCategoryTree(visit.shop, language), guide.category.id);
  const trail = [...above, { name: guide.title, path: guide.path }];
  const view = createElement(GuidePage, { guide, trail, related: [] });
  return previewPage(visit, reader, guide.title, view);
}

const GUIDE_FORM = {
  upload: pictureUpload({ picture: 1 }),
  schema: guideSchema,
  refused: showEditor,
};

export const guideRoutes: Route[] = [
  get(GUIDES, ADMIN, async (visit) => {
    const { shop } = visit;
    const query = listQueryOf(visit);
    const props = { query, list: await listAdminGuides(shop, query), now: shop.clock.now() };
    return adminPage(visit, GuidesPage, props, visit.t('admin.nav.guides'));
  }),
  get(`${GUIDES}/:id`, ADMIN, (visit) => showEditor(visit)),
  ...adminForm({
    ...GUIDE_FORM,
    path: `${GUIDES}/:id`,
    async act(visit, input) {
      const { shop } = visit;
      const price = readPrice(input);
      const draft = { ...(await readGuideDraft(visit, input)), revision: revisionOf(input) };
      const { id, detail } = await saveIfChanged(shop, draft.id, valuesOf, (shop) =>
        editGuide(shop, draft, price),
      ).catch(renameFaults);
      return { path: `${GUIDES}/${id}`, subject: draft.texts?.sk?.title, detail };
    },
    log: (saved) => ({ action: 'admin-content.log.guideSaved', ...saved }),
    done: (visit, { path }) => redirect(visit.href(path), SAVED),
  }),
  ...adminForm({
    ...GUIDE_FORM,
    path: `${GUIDES}/:id/preview`,
    runs: 'every-time',
    act: showPreview,
    log: () => undefined,
    done: (_visit, reply) => reply,
  }),
  ...deleteRoutes(GUIDES, 'admin-content.log.guideDeleted', async ({ shop }, id) => {
    return (await removeGuide(shop, id)).texts.sk?.title;
  }),
];
