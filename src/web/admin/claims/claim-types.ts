import { z } from 'zod';
import {
  ClaimTypeForm,
  ClaimTypeList,
  TYPES_PATH,
} from '../../../../views/admin/claims/ClaimTypes';
import { checkbox, optionalText, requiredText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { DEFAULT_LANGUAGE } from '../../../common/markets';
import {
  textsByLanguage,
  translatedShape,
  translatedValues,
} from '../../../common/translated-fields';
import {
  type ClaimTypeText,
  listClaimTypes,
  loadClaimTypeDraft,
  saveClaimType,
} from '../../../shop/claims';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage } from '../core';

const schema = z.object({
  active: checkbox(),
  ...translatedShape((language) => ({
    name: language === DEFAULT_LANGUAGE ? requiredText(100) : optionalText(100),
    description: optionalText(300),
    success: optionalText(300),
    fail: optionalText(300),
  })),
});

function typeIdOf(visit: Visit): number | undefined {
  return visit.params.id === 'new' ? undefined : idParam(visit);
}

async function showList(visit: Visit): Promise<Reply> {
  const types = await listClaimTypes(visit.shop, visit.language);
  return adminPage(visit, ClaimTypeList, { types }, visit.t('admin-claims.types.title'));
}

async function showForm(visit: Visit, posted?: FormState): Promise<Reply> {
  const id = typeIdOf(visit);
  const { active, texts } =
    id === undefined ? { active: true, texts: {} } : await loadClaimTypeDraft(visit.shop, id);
  const state = posted ?? blankForm({ active, ...translatedValues(texts) });
  return adminPage(visit, ClaimTypeForm, { id, state }, visit.t('admin-claims.types.one'));
}

export const claimTypeRoutes: Route[] = [
  get(TYPES_PATH, ADMIN, showList),
  get(`${TYPES_PATH}/:id`, ADMIN, (visit) => showForm(visit)),
  ...adminForm({
    path: `${TYPES_PATH}/:id`,
    schema,
    act: (visit, input) =>
      saveClaimType(visit.shop, typeIdOf(visit), {
        active: input.active,
        texts: textsByLanguage<ClaimTypeText>(input, 'name'),
      }),
    log: (id) => ({ action: 'admin-claims.types.log', subject: id, path: `${TYPES_PATH}/${id}` }),
    done: (visit) => redirect(visit.href(TYPES_PATH), SAVED),
    refused: showForm,
  }),
];
