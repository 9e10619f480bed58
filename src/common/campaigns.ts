/** What an address or a referrer says about where a visitor came from. */

export interface OrderSource {
  utm_source: string;
  utm_medium: string;
  utm_campaign: string;
}

export const LONGEST_SOURCE = 100;

/** Each names one person's click, so only the network that made it is kept. */
const CLICK_IDS: Record<string, [source: string, medium: string]> = {
  gclid: ['google', 'cpc'],
  gbraid: ['google', 'cpc'],
  wbraid: ['google', 'cpc'],
  dclid: ['google', 'display'],
  msclkid: ['bing', 'cpc'],
  sznclid: ['seznam', 'cpc'],
  hgtid: ['heureka', 'cpc'],
  ttclid: ['tiktok', 'cpc'],
  fbclid: ['facebook', 'social'],
  srsltid: ['google', 'organic'],
};

const CAMPAIGN_NAME = new RegExp(
  `^(utm_\\w+|gad_\\w+|_gl|ecmid|${Object.keys(CLICK_IDS).join('|')})(=|$)`,
  'i',
);
const SEARCH_ENGINE = /^(?:search\.)?(google|bing|seznam|duckduckgo|yahoo|ecosia)(\.\w{2,3}){1,2}$/;

/** Takes a parameter's name, or `name=value`. */
export function isCampaignParameter(pair: string): boolean {
  return CAMPAIGN_NAME.test(pair);
}

/** The address without its campaign's parameters, and those as they were written. */
export function splitCampaign(address: string): { address: string; campaign: string[] } {
  const start = address.indexOf('?');
  const pairs = start < 0 ? [] : address.slice(start + 1).split('&');
  const campaign = pairs.filter(isCampaignParameter);
  if (campaign.length === 0) return { address, campaign };
  const query = pairs.filter((pair) => pair && !isCampaignParameter(pair)).join('&');
  return { address: address.slice(0, start) + (query && `?${query}`), campaign };
}

function spell(text: string | null): string {
  const words = (text ?? '').replace(/[\s\p{C}]+/gu, ' ').toLowerCase();
  // Counted in code units, as a field's length is, and never cut within a character.
  return words
    .trim()
    .slice(0, LONGEST_SOURCE)
    .replace(/\p{Cs}$/u, '')
    .trim();
}

/** From `utm_*`, or else from a click id. */
export function sourceOfQuery(query: URLSearchParams): OrderSource | undefined {
  const click = Object.entries(CLICK_IDS).find(([name]) => query.has(name))?.[1];
  const named = spell(query.get('utm_source'));
  const [source = '', medium = ''] = named ? [named] : (click ?? []);
  if (!source) return undefined;
  return {
    utm_source: source,
    utm_medium: spell(query.get('utm_medium')) || medium,
    utm_campaign: spell(query.get('utm_campaign')),
  };
}

export function sourceOfHost(hostname: string): OrderSource {
  const host = spell(hostname.replace(/^(www|m|l|lm)\./, ''));
  const engine = SEARCH_ENGINE.exec(host)?.[1];
  return {
    utm_source: engine ?? host,
    utm_medium: engine ? 'organic' : 'referral',
    utm_campaign: '',
  };
}
