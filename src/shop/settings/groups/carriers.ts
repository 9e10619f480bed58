import { z } from 'zod';
import { optionalText } from '../../../common/fields';
import {
  orEmpty,
  secretSetting,
  setting,
  switchSetting,
  urlSetting,
} from '../../../common/settings';

const PACKETA_LABELS = ['A6 on A4', 'A7 on A4', 'A6 on A6', 'A7 on A7'] as const;
const GLS_LABELS = ['A4_2x2', 'A4_4x1', 'Thermo'] as const;
const POSTAGE_WAYS = ['cash', 'card', 'transfer', 'invoice', 'credit'] as const;

const clientNumber = z
  .string()
  .trim()
  .regex(/^\d{1,10}$/, 'fields.format');

export const carriersSettings = {
  'carriers.packeta_password': secretSetting(),
  'carriers.packeta_sender': setting(optionalText(64), ''),
  'carriers.packeta_label': setting(z.enum(PACKETA_LABELS, 'fields.choice'), 'A6 on A4'),
  'carriers.packeta_url': urlSetting('https://www.zasilkovna.cz/api/rest'),
  'carriers.gls_username': setting(optionalText(100), ''),
  'carriers.gls_password': secretSetting(),
  'carriers.gls_client_number': setting(orEmpty(clientNumber), ''),
  'carriers.gls_label': setting(z.enum(GLS_LABELS, 'fields.choice'), 'A4_2x2'),
  'carriers.gls_url': urlSetting('https://api.mygls.sk/ParcelService.svc/json'),
  'carriers.post_postage': setting(z.enum(POSTAGE_WAYS, 'fields.choice'), 'cash'),
  'carriers.post_tracking': switchSetting(false),
  'carriers.post_url': urlSetting('https://api.posta.sk/tracking'),
};
