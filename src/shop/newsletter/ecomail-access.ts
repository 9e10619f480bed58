import type { EcomailAccess } from '../../providers/ecomail';
import { type SettingKey, isSetUp } from '../settings';
import type { Shop } from '../shop';

export const ECOMAIL_SERVICE: { needs: SettingKey[] } = { needs: ['ecomail.key', 'ecomail.list'] };

export function ecomailAccessOf({ settings }: Shop): EcomailAccess | undefined {
  if (!isSetUp(settings, ECOMAIL_SERVICE)) return undefined;
  return {
    url: settings['ecomail.url'],
    key: settings['ecomail.key'],
    list: settings['ecomail.list'],
  };
}
