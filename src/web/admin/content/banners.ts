import { z } from 'zod';
import { BannerForm, BannerList } from '../../../../views/admin/content/Banners';
import { checkbox, integer, optional, optionalText } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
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
import { pictureUpload, recordRoutes, uploadedPictures } from '../core';
import {
  SCHEDULE_SHAPE,
  renameFaults,
  requiredAtHome,
  scheduleValues,
  titledTexts,
} from './form-parts';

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
  bare: checkbox(),
  position: optional(integer(-1_000_000, 1_000_000)),
});

function valuesOf({ fields, texts }: WholeBanner): FormValues {
  return { ...fields, ...scheduleValues(fields), ...translatedValues(texts) };
}

export const bannerRoutes = recordRoutes({
  texts: 'admin-content.banner',
  namedBy: 'title_sk',
  path: '/admin/banners',
  listView: BannerList,
  formView: BannerForm,
  schema,
  upload: pictureUpload({ picture: 1 }),
  list: ({ shop }, query) => listAdminBanners(shop, query),
  blank: () => ({ visible: true, size: 'pc', position: 0 }),
  read: async (shop, id) => valuesOf(await loadWholeBanner(shop, id)),
  extras: async ({ shop }, id) => ({
    picture: id === undefined ? undefined : (await loadWholeBanner(shop, id)).fields.picture,
  }),
  async save(visit, input, id) {
    const texts = titledTexts<BannerText>(input, ['text', 'button']);
    const [picture] = await uploadedPictures(visit, 'picture');
    return saveBanner(visit.shop, { id, fields: { ...input, picture }, texts }).catch(renameFaults);
  },
  remove: deleteBanner,
});
