import type { Measurement } from '../../../views/analytics/ConsentBanner';
import type { PageMeta } from '../../../views/layout/Head';
import { withQuery } from '../../common/paths';
import type { Settings } from '../../shop/settings';
import type { ExtraSources } from '../core/security-headers';
import type { Visit } from '../core/visit';

const COLLECTORS = ['https://*.google-analytics.com', 'https://*.analytics.google.com'];
const SECRET_PARAMETERS = ['reference', 'hash', 'token'];

/** Only a page with a public address or an event is measured: never an account or a mailed link. */
export function measurementOf(settings: Settings, meta: PageMeta): Measurement | undefined {
  const tagId = settings['analytics.google_tag'];
  if (!tagId) return undefined;
  if (meta.path === undefined && !meta.event) return { tagId };
  // A layer of its own keeps the tag from reading what other scripts put into `dataLayer`.
  return {
    tagId,
    scriptUrl: withQuery(settings['analytics.tag_url'], { id: tagId, l: 'tagLayer' }),
  };
}

/** The next page may load the tag, which could read this page's secret from its referrer. */
export function needsBareReferrer({ shop, params }: Visit): boolean {
  const hasTag = Boolean(shop.settings['analytics.google_tag']);
  return hasTag && SECRET_PARAMETERS.some((name) => name in params);
}

export function tagSources(measurement: Measurement | undefined): ExtraSources | undefined {
  if (!measurement?.scriptUrl) return undefined;
  const { origin } = new URL(measurement.scriptUrl);
  const hosts = [origin, ...COLLECTORS];
  return { 'script-src': [origin], 'connect-src': hosts, 'img-src': hosts };
}
