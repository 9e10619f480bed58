import { z } from 'zod';
import { BannerEditor, BannersPage } from '../../../../views/admin/content/Banners';
import { integer, optional, optionalText } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { translatedShape, translatedValues } from '../../../common/translated-fields';
import {
  BANNER_SIZES,
  type BannerText,
  type WholeBanner,
  deleteBanner,
  listAdminBanners,
  loadWholeBanner,
  saveBanner,
} from '../../../shop/content';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { editedId } from '../catalog/editing';
import {
  ADMIN,
  SAVED,
  adminForm,
  adminPage,
  listQueryOf,
  pictureUpload,
  uploadedPictures,
} from '../core';
import {
  SCHEDULE_SHAPE,
  deleteRoutes,
  renameFaults,
  requiredAtHome,
  scheduleValues,
  titledTexts,
} from './form-parts';

const BANNERS = '/admin/banners';
const NEW_BANNER = { visible: true, size: 'pc', position: 0 };

const schema = z.object({
  ...translatedShape((language) => ({
    title: requiredAtHome(language, 100),
    text: optionalText(240),
    button: optionalText(40),
  })),
  ...SCHEDULE_SHAPE,
  size: z.enum(BANNER_SIZES, 'fields.choice'),
  url: optionalText(500),
  ecommerce: optionalText(),
  position: optional(integer(-1_000_000, 1_000_000)),
});

function valuesOf({ fields, texts }: WholeBanner): FormValues {
  return { ...fields, ...scheduleValues(fields), ...translatedValues(texts) };
}

async function showEditor(visit: Visit, refused?: FormState): Promise<Reply> {
  const id = editedId(visit);
  const banner = id === undefined ? undefined : await loadWholeBanner(visit.shop, id);
  const title = banner?.texts.sk?.title ?? visit.t('admin-content.banner.new');
  const state = refused ?? blankForm(banner ? valuesOf(banner) : NEW_BANNER);
  return adminPage(visit, BannerEditor, { title, banner, state }, title);
}

export const bannerRoutes: Route[] = [
  get(BANNERS, ADMIN, async (visit) => {
    const { shop } = visit;
    const query = listQueryOf(visit);
    const props = { query, list: await listAdminBanners(shop, query), now: shop.clock.now() };
    return adminPage(visit, BannersPage, props, visit.t('admin.nav.banners'));
  }),
  get(`${BANNERS}/:id`, ADMIN, (visit) => showEditor(visit)),
  ...adminForm({
    path: `${BANNERS}/:id`,
    upload: pictureUpload({ picture: 1 }),
    schema,
    async act(visit, input) {
      const texts = titledTexts<BannerText>(input, ['text', 'button']);
      const [picture] = await uploadedPictures(visit, 'picture');
      const draft = { id: editedId(visit), fields: { ...input, picture }, texts };
      const id = await saveBanner(visit.shop, draft).catch(renameFaults);
      return { path: `${BANNERS}/${id}`, subject: texts.sk?.title };
    },
    log: (saved) => ({ action: 'admin-content.log.bannerSaved', ...saved }),
    done: (visit, { path }) => redirect(visit.href(path), SAVED),
    refused: showEditor,
  }),
  ...deleteRoutes(BANNERS, 'admin-content.log.bannerDeleted', async ({ shop }, id) => {
    const { texts } = await loadWholeBanner(shop, id);
    await deleteBanner(shop, id);
    return texts.sk?.title;
  }),
];
