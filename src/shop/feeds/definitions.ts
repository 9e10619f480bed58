import type { Language } from '../../common/markets';
import {
  type FeedFormat,
  availabilityFormat,
  googleFormat,
  heurekaFormat,
  zboziFormat,
} from '../../formats/feeds';
import { type Settings, isLanguageOpen } from '../settings';

/** Each has its own tree of categories. */
export const FEED_SITES = ['heureka_sk', 'heureka_cz', 'zbozi', 'google'] as const;
export type FeedSite = (typeof FEED_SITES)[number];

/** In the order in which they are looked for. */
export const OMISSION_REASONS = [
  'noPrice',
  'discontinued',
  'hidden',
  'unlisted',
  'soldOut',
  'noPicture',
  'noDescription',
  'noCategory',
  'noDelivery',
] as const;

/** It is reported with them, but the product stays in the feed. */
export const SMALL_PICTURE = 'smallPicture';

export type OmissionReason = (typeof OMISSION_REASONS)[number] | typeof SMALL_PICTURE;

export interface Feed {
  /** The file's name in the address. */
  name: string;
  site: FeedSite;
  language: Language;
  format: FeedFormat;
  /** It tells the stock of the items in the site's product feed, and has no report of its own. */
  isAvailability?: boolean;
}

function heurekaFeeds(name: string, site: FeedSite, language: Language): Feed[] {
  const availability = { format: availabilityFormat, isAvailability: true };
  return [
    { name, site, language, format: heurekaFormat },
    { name: `${name}-availability`, site, language, ...availability },
  ];
}

export const FEEDS: readonly Feed[] = [
  ...heurekaFeeds('heureka-sk', 'heureka_sk', 'sk'),
  ...heurekaFeeds('heureka-cz', 'heureka_cz', 'cs'),
  { name: 'zbozi', site: 'zbozi', language: 'cs', format: zboziFormat },
  { name: 'google-sk', site: 'google', language: 'sk', format: googleFormat },
  { name: 'google-cz', site: 'google', language: 'cs', format: googleFormat },
];

export function findFeed(name: string | undefined): Feed | undefined {
  return FEEDS.find((feed) => feed.name === name);
}

/** Those of the markets that are switched on. */
export function offeredFeeds(settings: Settings): Feed[] {
  return FEEDS.filter(({ language }) => isLanguageOpen(settings, language));
}
