import { z } from 'zod';
import { checkbox } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import type { Picture } from '../../../common/images';
import { DESIGNS } from '../../../common/looks';
import { invalidFields } from '../../../common/refusal';
import { type Look, colorSettings, designOf, readDraft } from '../../../shop/look';
import { SETTINGS } from '../../../shop/settings';
import type { Visit } from '../../core/visit';
import { changedPicture, isAdmin } from '../core';

const color = SETTINGS['shop.accent'].schema.optional();
const style = SETTINGS['look.style'].schema.optional();

/** A field that is left out keeps its value. */
export const lookSchema = z.object({
  'look.style': style,
  'shop.accent': color,
  'look.band': color,
  'look.paper': color,
  'look.heading_font': SETTINGS['look.heading_font'].schema.optional(),
  'look.text_font': SETTINGS['look.text_font'].schema.optional(),
  'look.proportions': SETTINGS['look.proportions'].schema.optional(),
  'look.fit': SETTINGS['look.fit'].schema.optional(),
  'look.css': SETTINGS['look.css'].schema.optional(),
  /** The look that the colour fields were filled in for. */
  colors_of: style,
  reset_colors: checkbox(),
});

export function lookValues(look: Look): FormValues {
  const { band, paper } = designOf(look);
  const stored = Object.entries(look).filter(([key]) => key in lookSchema.shape);
  return {
    ...Object.fromEntries(stored),
    'look.band': band,
    'look.paper': paper,
    colors_of: look['look.style'],
  };
}

/** A browser would squeeze any other shape into its tab. */
async function changedFavicon(visit: Visit): Promise<Picture | null | undefined> {
  const icon = await changedPicture(visit, 'favicon');
  if (icon && Math.abs(icon.width / icon.height - 1) > 0.1) {
    const values = { width: String(icon.width), height: String(icon.height) };
    throw invalidFields({ favicon: { key: 'admin-look.favicon.notSquare', values } });
  }
  return icon;
}

/** The draft with what the form has posted. */
export async function postedLook(visit: Visit, input: z.infer<typeof lookSchema>): Promise<Look> {
  const { colors_of: former, reset_colors: resetsColors, 'look.css': css, ...fields } = input;
  const posted = {
    ...fields,
    // CSS can write over the account number on an order's page, and only an admin may change that.
    'look.css': isAdmin(visit) ? css : undefined,
    'shop.logo': await changedPicture(visit, 'logo'),
    'look.favicon': await changedFavicon(visit),
  };
  const given = Object.entries(posted).filter(([, value]) => value !== undefined);
  const look: Look = { ...(await readDraft(visit.shop)), ...Object.fromEntries(given) };
  const chosen = look['look.style'];
  const colors = resetsColors ? DESIGNS[chosen] : designOf(look);
  return { ...look, ...colorSettings(colors, former ?? chosen, chosen) };
}
