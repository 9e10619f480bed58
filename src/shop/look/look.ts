import { DESIGNS, type Design, type LookColors, type Style } from '../../common/looks';
import type { Settings } from '../settings';

/** The settings that are drafted and published together. */
export const LOOK_KEYS = [
  'look.style',
  'shop.accent',
  'look.band',
  'look.paper',
  'look.heading_font',
  'look.text_font',
  'look.proportions',
  'look.fit',
  'shop.logo',
  'look.favicon',
  'look.css',
] as const;

export type LookKey = (typeof LOOK_KEYS)[number];
export type Look = Pick<Settings, LookKey>;

/** The look's design, with the owner's choices laid over it. */
export function designOf(look: Look): Design {
  const own = DESIGNS[look['look.style']];
  return {
    ...own,
    accent: look['shop.accent'],
    accentOnDark: look['shop.accent'] === own.accent ? own.accentOnDark : undefined,
    band: look['look.band'] || own.band,
    paper: look['look.paper'] || own.paper,
    headingFont: look['look.heading_font'] || own.headingFont,
    textFont: look['look.text_font'] || own.textFont,
    proportions: look['look.proportions'] || own.proportions,
    fit: look['look.fit'] || own.fit,
  };
}

/** A colour that the owner left as the former look had it follows the new one. Theirs stay. */
export function colorSettings(
  picked: LookColors,
  former: Style,
  style: Style,
): Pick<Look, 'shop.accent' | 'look.band' | 'look.paper'> {
  const ownColor = (name: keyof LookColors): string =>
    [DESIGNS[former][name], DESIGNS[style][name]].includes(picked[name]) ? '' : picked[name];
  return {
    'shop.accent': ownColor('accent') || DESIGNS[style].accent,
    'look.band': ownColor('band'),
    'look.paper': ownColor('paper'),
  };
}
