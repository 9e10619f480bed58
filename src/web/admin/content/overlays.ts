import { z } from 'zod';
import { OverlayEditor, OverlaysPage } from '../../../../views/admin/content/Overlays';
import { checkbox, decimal, optional, optionalText } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import {
  textsByLanguage,
  translatedShape,
  translatedValues,
} from '../../../common/translated-fields';
import {
  OVERLAY_POSITIONS,
  OVERLAY_SEVERITIES,
  type OverlayText,
  type WholeOverlay,
  deleteOverlay,
  listAdminOverlays,
  loadWholeOverlay,
  saveOverlay,
} from '../../../shop/content';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { editedId } from '../catalog/editing';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf } from '../core';
import {
  SCHEDULE_SHAPE,
  deleteRoutes,
  renameFaults,
  requiredAtHome,
  scheduleValues,
} from './form-parts';

const OVERLAYS = '/admin/overlays';
const NEW_OVERLAY = { visible: true, severity: 'info', position: 'bottom-right', show_delay: 0 };

/** Typed in seconds, stored in milliseconds. */
const SECOND = 1000;
const delay = optional(decimal(0, 3600).transform((seconds) => Math.round(seconds * SECOND)));

const schema = z.object({
  ...translatedShape((language) => ({ text: requiredAtHome(language, 300) })),
  ...SCHEDULE_SHAPE,
  route: optionalText(),
  target: optionalText(),
  severity: z.enum(OVERLAY_SEVERITIES, 'fields.choice'),
  position: z.enum(OVERLAY_POSITIONS, 'fields.choice'),
  show_delay: delay.transform((milliseconds) => milliseconds ?? 0),
  hide_delay: delay.transform((milliseconds) => milliseconds ?? null),
  sequence: checkbox(),
});

function valuesOf({ fields, texts }: WholeOverlay): FormValues {
  return {
    ...fields,
    ...scheduleValues(fields),
    ...translatedValues(texts),
    show_delay: fields.show_delay / SECOND,
    hide_delay: fields.hide_delay && fields.hide_delay / SECOND,
  };
}

async function showEditor(visit: Visit, refused?: FormState): Promise<Reply> {
  const id = editedId(visit);
  const values = id === undefined ? NEW_OVERLAY : valuesOf(await loadWholeOverlay(visit.shop, id));
  const title = visit.t(`admin-content.overlay.${id === undefined ? 'new' : 'one'}`);
  const props = {
    title,
    id,
    state: refused ?? blankForm(values),
    severities: OVERLAY_SEVERITIES,
    positions: OVERLAY_POSITIONS,
  };
  return adminPage(visit, OverlayEditor, props, title);
}

export const overlayRoutes: Route[] = [
  get(OVERLAYS, ADMIN, async (visit) => {
    const { shop } = visit;
    const query = listQueryOf(visit);
    const props = { query, list: await listAdminOverlays(shop, query), now: shop.clock.now() };
    return adminPage(visit, OverlaysPage, props, visit.t('admin.nav.overlays'));
  }),
  get(`${OVERLAYS}/:id`, ADMIN, (visit) => showEditor(visit)),
  ...adminForm({
    path: `${OVERLAYS}/:id`,
    schema,
    async act(visit, input) {
      const texts = textsByLanguage<OverlayText>(input, 'text');
      const draft = { id: editedId(visit), fields: input, texts };
      const id = await saveOverlay(visit.shop, draft).catch(renameFaults);
      return { path: `${OVERLAYS}/${id}`, subject: texts.sk?.text };
    },
    log: (saved) => ({ action: 'admin-content.log.overlaySaved', ...saved }),
    done: (visit, { path }) => redirect(visit.href(path), SAVED),
    refused: showEditor,
  }),
  ...deleteRoutes(OVERLAYS, 'admin-content.log.overlayDeleted', async ({ shop }, id) => {
    const { texts } = await loadWholeOverlay(shop, id);
    await deleteOverlay(shop, id);
    return texts.sk?.text;
  }),
];
