import { z } from 'zod';
import { orEmpty, setting, urlSetting } from '../../../common/settings';

const tagId = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^GT?-[A-Z0-9]{4,20}$/, 'fields.format');

export const analyticsSettings = {
  /** Without one there is no consent banner and no third party. */
  'analytics.google_tag': setting(orEmpty(tagId), ''),
  'analytics.tag_url': urlSetting('https://www.googletagmanager.com/gtag/js'),
};
