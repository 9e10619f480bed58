import { z } from 'zod';
import { integer, optionalText } from '../../../common/fields';
import { MODAL_MODES } from '../../../common/pickup';
import { jsonSetting, setting } from '../../../common/settings';

/** The host goes into a Content-Security-Policy, so it is held to plain characters. */
const tileUrl = z
  .string()
  .trim()
  .regex(
    /^https?:\/\/(\{s\}\.)?[\w.:-]+\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\})([^\s{}]|\{[xyzr]\})+$/,
    'shipping.pickup.errors.tileUrl',
  );

const origin = z.string().regex(/^https?:\/\/[\w.:-]+$/, 'fields.url');

export const branchesSettings = {
  'branches.least_kept_percent': setting(integer(0, 100), 50),
  'branches.tile_url': setting(tileUrl, 'https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
  'branches.tile_credit': setting(optionalText(200), ''),
  'branches.photo_origins': jsonSetting(z.array(origin).max(20), [
    'https://files.packeta.com',
    'https://www.zasilkovna.cz',
  ]),
  'branches.picker_modal': setting(z.enum(MODAL_MODES, 'fields.choice'), 'all'),
};
