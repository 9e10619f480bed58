import { z } from 'zod';
import { HOUR } from '../../common/dates';
import { integer, optionalText, parseFields, requiredText } from '../../common/fields';
import type { Language } from '../../common/markets';
import { type Shop, remember } from '../shop';
import { SCHEDULE_FIELDS, textsOf } from './draft-fields';
import { runningNow, writeScheduled } from './schedule';
import { type Tables, deleteRow, readWholes, requireHomeText, withId } from './translated-rows';
import type { Overlay, OverlayDraft, WholeOverlay } from './types';

export const OVERLAY_SEVERITIES = ['info', 'success', 'warn', 'error'] as const;
export const OVERLAY_POSITIONS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;

const POPOVER_HIDE_DELAY = 3000;
const ROUTE = /^(\/[^\s*?#]*)?\*?$/;

const TABLES: Tables = {
  rows: 'overlays',
  texts: 'overlay_texts',
  key: 'overlay_id',
  order: ['id'],
};

const fieldsSchema = z.object({
  ...SCHEDULE_FIELDS,
  route: optionalText().refine((route) => ROUTE.test(route), 'content.errors.route'),
  target: optionalText(),
  severity: z.enum(OVERLAY_SEVERITIES),
  position: z.enum(OVERLAY_POSITIONS),
  show_delay: integer(0, HOUR),
  hide_delay: integer(0, HOUR).nullable(),
  sequence: z.boolean(),
});

const draftSchema = z.object({
  fields: fieldsSchema.partial().default({}),
  texts: textsOf(z.object({ text: requiredText(300) })),
});

/** A new overlay needs only a Slovak text. */
export async function saveOverlay(shop: Shop, draft: OverlayDraft): Promise<number> {
  const { fields, texts } = parseFields(draftSchema, draft);
  requireHomeText(draft, 'text');
  return writeScheduled(shop, TABLES, { id: draft.id, fields, texts });
}

/** Hidden, future and ended ones included. */
function listWholeOverlays(shop: Shop): Promise<WholeOverlay[]> {
  return remember<WholeOverlay[]>(shop, 'overlays', ['content'], () => readWholes(shop, TABLES));
}

export async function loadWholeOverlay(shop: Shop, id: number): Promise<WholeOverlay> {
  return withId(await listWholeOverlays(shop), id);
}

export function deleteOverlay(shop: Shop, id: number): Promise<void> {
  return deleteRow(shop, TABLES, id);
}

function coversPath(route: string, path: string): boolean {
  if (route === '') return true;
  if (route.endsWith('*')) return path.startsWith(route.slice(0, -1));
  return path.replace(/\/$/, '') === route.replace(/\/$/, '');
}

/** The messages that are shown now on the page with this path, or on any page. */
export async function listOverlays(
  shop: Shop,
  language: Language,
  path?: string,
): Promise<Overlay[]> {
  return runningNow(shop, await listWholeOverlays(shop), language)
    .filter((overlay) => path === undefined || coversPath(overlay.route, path))
    .map((overlay) => ({
      ...overlay,
      hide_delay: overlay.hide_delay ?? (overlay.target ? POPOVER_HIDE_DELAY : null),
    }));
}
