import { z } from 'zod';
import {
  type Setting,
  orEmpty,
  setting,
  switchSetting,
  urlSetting,
} from '../../../common/settings';

const HOST = String.raw`(\*\.)?([a-z\d][a-z\d-]*\.)+[a-z]{2,}`;

function idSetting(pattern: RegExp, text = z.string().trim()): Setting<string> {
  return setting(orEmpty(text.regex(pattern, 'fields.format')), '');
}

const capitals = z.string().trim().toUpperCase();

/** With no id, and `ask_for_sources` off, there is no consent banner and no third party. */
export const analyticsSettings = {
  'analytics.google_tag': idSetting(/^GT?-[A-Z0-9]{4,20}$/, capitals),
  'analytics.google_ads': idSetting(/^AW-\d{6,15}\/[\w-]{4,60}$/),
  'analytics.google_manager': idSetting(/^GTM-[A-Z0-9]{4,20}$/, capitals),
  /** Those of the container's own tags. They enter the content security policy as they are. */
  'analytics.manager_hosts': idSetting(
    new RegExp(`^${HOST}( +${HOST})*$`),
    z.string().trim().toLowerCase().max(1000),
  ),
  'analytics.meta_pixel': idSetting(/^\d{8,20}$/),
  'analytics.heureka_sk': idSetting(/^\w{16,64}$/),
  'analytics.heureka_cz': idSetting(/^\w{16,64}$/),
  'analytics.seznam_sem': idSetting(/^[\w.=-]{4,200}$/),
  'analytics.ask_for_sources': switchSetting(false),
  'analytics.tag_url': urlSetting('https://www.googletagmanager.com/gtag/js'),
  'analytics.manager_url': urlSetting('https://www.googletagmanager.com/gtm.js'),
  'analytics.meta_url': urlSetting('https://connect.facebook.net/en_US/fbevents.js'),
  'analytics.heureka_url_sk': urlSetting('https://www.heureka.sk/ocm/sdk.js'),
  'analytics.heureka_url_cz': urlSetting('https://www.heureka.cz/ocm/sdk.js'),
  'analytics.seznam_url': urlSetting('https://l.seznam.cz/sul.js'),
};
