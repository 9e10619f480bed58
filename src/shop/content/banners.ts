import { z } from 'zod';
import { integer, optionalText, parseFields, requiredText } from '../../common/fields';
import type { Language } from '../../common/markets';
import { invalidFields } from '../../common/refusal';
import { type Shop, remember } from '../shop';
import { SCHEDULE_FIELDS, optionalLink, textsOf } from './draft-fields';
import { runningNow, writeScheduled } from './schedule';
import { type Tables, deleteRow, readWholes, requireHomeText, withId } from './translated-rows';
import type { Banner, BannerDraft, WholeBanner } from './types';

export const BANNER_SIZES = ['mobile', 'pc'] as const;

const TABLES: Tables = {
  rows: 'banners',
  texts: 'banner_texts',
  key: 'banner_id',
  order: ['position', 'id'],
};

const fieldsSchema = z.object({
  ...SCHEDULE_FIELDS,
  size: z.enum(BANNER_SIZES),
  url: optionalLink(),
  bare: z.boolean(),
  ecommerce: optionalText(),
  picture: z.object({ file: z.string(), width: z.number(), height: z.number() }),
  position: integer(-1_000_000, 1_000_000),
});

const draftSchema = z.object({
  fields: fieldsSchema.partial().default({}),
  texts: textsOf(
    z.object({
      title: requiredText(100),
      text: optionalText(240).optional(),
      button: optionalText(40).optional(),
    }),
  ),
});

/** A new banner needs a size, a picture and a Slovak title. */
export async function saveBanner(shop: Shop, draft: BannerDraft): Promise<number> {
  const { fields, texts } = parseFields(draftSchema, draft);
  requireHomeText(draft, 'title');
  const missing = (['size', 'picture'] as const).find((name) => !fields[name]);
  if (missing && draft.id === undefined)
    throw invalidFields({ [`fields.${missing}`]: 'fields.required' });
  const picture = fields.picture && JSON.stringify(fields.picture);
  return writeScheduled(shop, TABLES, { id: draft.id, fields: { ...fields, picture }, texts });
}

/** Hidden, future and ended ones included. */
function listWholeBanners(shop: Shop): Promise<WholeBanner[]> {
  return remember<WholeBanner[]>(shop, 'banners', ['content'], () => readWholes(shop, TABLES));
}

export async function loadWholeBanner(shop: Shop, id: number): Promise<WholeBanner> {
  return withId(await listWholeBanners(shop), id);
}

export function deleteBanner(shop: Shop, id: number): Promise<void> {
  return deleteRow(shop, TABLES, id);
}

/** The banners of both sizes that are shown now. */
export async function listBanners(shop: Shop, language: Language): Promise<Banner[]> {
  return runningNow(shop, await listWholeBanners(shop), language);
}
