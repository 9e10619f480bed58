import { z } from 'zod';
import { ClaimTypeForm, ClaimTypeList } from '../../../../views/admin/claims/ClaimTypes';
import { checkbox, optionalText, requiredText } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { DEFAULT_LANGUAGE } from '../../../common/markets';
import {
  textsByLanguage,
  translatedShape,
  translatedValues,
} from '../../../common/translated-fields';
import {
  type ClaimTypeText,
  pageClaimTypes,
  loadClaimTypeDraft,
  saveClaimType,
} from '../../../shop/claims';
import type { Shop } from '../../../shop/shop';
import { recordRoutes, saveIfChanged } from '../core';

const schema = z.object({
  active: checkbox(),
  ...translatedShape((language) => ({
    name: language === DEFAULT_LANGUAGE ? requiredText(100) : optionalText(100),
    description: optionalText(300),
    success: optionalText(300),
    fail: optionalText(300),
  })),
});

async function valuesOf(shop: Shop, id: number): Promise<FormValues> {
  const { active, texts } = await loadClaimTypeDraft(shop, id);
  return { active, ...translatedValues(texts) };
}

export const claimTypeRoutes = recordRoutes({
  texts: 'admin-claims.types',
  namedBy: 'name_sk',
  path: '/admin/claims/types',
  listView: ClaimTypeList,
  formView: ClaimTypeForm,
  schema,
  list: ({ shop, language }, query) => pageClaimTypes(shop, language, query),
  blank: () => ({ active: true }),
  read: valuesOf,
  async save({ shop }, input, id) {
    const draft = { active: input.active, texts: textsByLanguage<ClaimTypeText>(input, 'name') };
    return (await saveIfChanged(shop, id, valuesOf, (shop) => saveClaimType(shop, id, draft))).id;
  },
});
