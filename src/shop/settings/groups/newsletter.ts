import { z } from 'zod';
import { integer } from '../../../common/fields';
import {
  orEmpty,
  secretSetting,
  setting,
  switchSetting,
  urlSetting,
} from '../../../common/settings';

const listNumber = z
  .string()
  .trim()
  .regex(/^[1-9]\d{0,8}$/, 'admin-newsletter.listNumber');

export const newsletterSettings = {
  /** At checkout and in the account. The box is wherever the owner puts it. */
  'newsletter.offered': switchSetting(false),
  'newsletter.cart_reminder': switchSetting(false),
  'newsletter.cart_reminder_hours': setting(integer(1, 72), 4),
  'ecomail.key': secretSetting(),
  'ecomail.list': setting(orEmpty(listNumber), ''),
  'ecomail.url': urlSetting('https://api2.ecomailapp.cz'),
};
