import { z } from 'zod';
import { FITS, FONTS, PROPORTIONS, STYLES } from '../../../common/looks';
import { outsideReference } from '../../../common/own-css';
import { type Setting, jsonSetting, orEmpty, setting } from '../../../common/settings';
import { color, picture } from './shop';

/** Empty leaves the matter to the look. */
function choiceOverLook<Value extends string>(values: readonly Value[]): Setting<Value | ''> {
  return setting<Value | ''>(z.enum(['', ...values], 'fields.choice'), '');
}

const ownCss = z
  .string()
  .transform((css) => css.replaceAll('\r\n', '\n').trim())
  .pipe(z.string().max(50_000))
  .refine((css) => !outsideReference(css), 'admin-look.css.outside');

export const lookSettings = {
  'look.style': setting(z.enum(STYLES, 'fields.choice'), 'fair'),
  'look.band': setting(orEmpty(color), ''),
  'look.paper': setting(orEmpty(color), ''),
  'look.heading_font': choiceOverLook(FONTS),
  'look.text_font': choiceOverLook(FONTS),
  'look.proportions': choiceOverLook(PROPORTIONS),
  'look.fit': choiceOverLook(FITS),
  'look.favicon': jsonSetting(picture.nullable(), null),
  'look.css': setting(ownCss, ''),
};
