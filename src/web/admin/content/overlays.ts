import { z } from 'zod';
import { OverlayForm, OverlayList } from '../../../../views/admin/content/Overlays';
import { SECOND } from '../../../common/dates';
import { checkbox, decimal, optional, optionalText } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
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
import { recordRoutes } from '../core';
import { SCHEDULE_SHAPE, renameFaults, requiredAtHome, scheduleValues } from './form-parts';

/** Typed in seconds, stored in milliseconds. */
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

export const overlayRoutes = recordRoutes({
  texts: 'admin-content.overlay',
  namedBy: 'text_sk',
  path: '/admin/overlays',
  listView: OverlayList,
  formView: OverlayForm,
  schema,
  list: ({ shop }, query) => listAdminOverlays(shop, query),
  blank: () => ({ visible: true, severity: 'info', position: 'bottom-right', show_delay: 0 }),
  read: async (shop, id) => valuesOf(await loadWholeOverlay(shop, id)),
  extras: () => ({ severities: OVERLAY_SEVERITIES, positions: OVERLAY_POSITIONS }),
  save({ shop }, input, id) {
    const texts = textsByLanguage<OverlayText>(input, 'text');
    return saveOverlay(shop, { id, fields: input, texts }).catch(renameFaults);
  },
  remove: deleteOverlay,
});
