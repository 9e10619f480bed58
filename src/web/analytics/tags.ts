/** The services that an id in the settings switches on, and the hosts that each one needs. */
import { unique } from '../../common/lists';
import { COUNTRY_CODES, type Country } from '../../common/markets';
import { withQuery } from '../../common/paths';
import type { Purpose, Recipients, Tag, TagName } from '../../common/tags';
import type { Settings } from '../../shop/settings';
import type { ExtraSources } from '../core/security-headers';

interface Hosts {
  scripts?: string[];
  /** Reached by pictures and calls. */
  collectors: string[];
  frames?: string[];
}

interface Service {
  title: string;
  purpose: Purpose;
  id(settings: Settings, country: Country): string;
  src(settings: Settings, id: string, country: Country): string;
  hosts(settings: Settings, country: Country): Hosts;
}

const ANALYTICS_COLLECTORS = ['*.google-analytics.com', '*.analytics.google.com', 'www.google.com'];
const ADS_SCRIPTS = ['www.googleadservices.com', 'www.google.com', 'googleads.g.doubleclick.net'];
const ADS_HOSTS = {
  scripts: ADS_SCRIPTS,
  collectors: [
    ...ADS_SCRIPTS,
    'pagead2.googlesyndication.com',
    'ad.doubleclick.net',
    'google.com',
    'www.google.sk',
    'www.google.cz',
  ],
  frames: ['www.googletagmanager.com', 'td.doubleclick.net'],
};

function managerHosts(settings: Settings): string[] {
  return settings['analytics.manager_hosts'].split(' ').filter(Boolean);
}

/** A layer of its own keeps the tag from reading what other scripts put into `dataLayer`. */
function googleScript(settings: Settings, id: string): string {
  return withQuery(settings['analytics.tag_url'], { id: id.split('/')[0], l: 'tagLayer' });
}

const SERVICES: Record<TagName, Service> = {
  analytics: {
    title: 'Google Analytics',
    purpose: 'statistics',
    id: (settings) => settings['analytics.google_tag'],
    src: googleScript,
    hosts: () => ({ collectors: ANALYTICS_COLLECTORS }),
  },
  ads: {
    title: 'Google Ads',
    purpose: 'marketing',
    id: (settings) => settings['analytics.google_ads'],
    src: googleScript,
    hosts: () => ADS_HOSTS,
  },
  // A container may hold tags that heed no consent signal, so it waits for the wider consent.
  manager: {
    title: 'Google Tag Manager',
    purpose: 'marketing',
    id: (settings) => settings['analytics.google_manager'],
    src: (settings, id) => withQuery(settings['analytics.manager_url'], { id }),
    hosts: (settings) => ({
      scripts: [...ADS_HOSTS.scripts, ...managerHosts(settings)],
      collectors: [...ANALYTICS_COLLECTORS, ...ADS_HOSTS.collectors, ...managerHosts(settings)],
      frames: [...ADS_HOSTS.frames, ...managerHosts(settings)],
    }),
  },
  meta: {
    title: 'Meta',
    purpose: 'marketing',
    id: (settings) => settings['analytics.meta_pixel'],
    src: (settings) => settings['analytics.meta_url'],
    hosts: () => ({ collectors: ['www.facebook.com'] }),
  },
  heureka: {
    title: 'Heureka',
    purpose: 'marketing',
    id: (settings, country) => settings[`analytics.heureka_${country}`],
    src: (settings, _id, country) =>
      withQuery(settings[`analytics.heureka_url_${country}`], { version: '2' }),
    hosts(_settings, country) {
      const hosts = [`*.heureka.${country}`, '*.heureka.group'];
      return { scripts: hosts, collectors: hosts };
    },
  },
  seznam: {
    title: 'Seznam',
    purpose: 'marketing',
    id: (settings) => settings['analytics.seznam_sem'],
    src: (settings, id) => withQuery(settings['analytics.seznam_url'], { id }),
    hosts() {
      const hosts = ['*.seznam.cz', '*.zbozi.cz'];
      return { scripts: hosts, collectors: hosts, frames: hosts };
    },
  },
};

const TAG_NAMES = Object.keys(SERVICES) as TagName[];

export function tagsOf(settings: Settings, country: Country): Tag[] {
  return TAG_NAMES.flatMap((name) => {
    const service = SERVICES[name];
    const id = service.id(settings, country);
    return id
      ? { name, purpose: service.purpose, id, src: service.src(settings, id, country) }
      : [];
  });
}

/** The same in both markets, so that a change of language asks nothing again. */
export function recipientsOf(settings: Settings): Recipients | undefined {
  const names = TAG_NAMES.filter((name) =>
    COUNTRY_CODES.some((country) => SERVICES[name].id(settings, country)),
  );
  if (names.length === 0 && !settings['analytics.ask_for_sources']) return undefined;
  const titlesFor = (purpose: Purpose): string[] =>
    names.filter((name) => SERVICES[name].purpose === purpose).map((name) => SERVICES[name].title);
  const [statistics, marketing] = [titlesFor('statistics'), titlesFor('marketing')];
  if (names.includes('manager')) {
    statistics.push(SERVICES.manager.title);
    marketing.push(...managerHosts(settings).map((host) => host.replace('*.', '')));
  }
  // The shop's own count of sources is statistics too, so that purpose is always asked about.
  return marketing.length > 0 ? { statistics, marketing: unique(marketing) } : { statistics };
}

export function tagSources(settings: Settings, country: Country, tags: Tag[]): ExtraSources {
  const origins = tags.map(({ src }) => new URL(src).origin);
  const hosts = tags.map(({ name }) => SERVICES[name].hosts(settings, country));
  const named = (kind: keyof Hosts): string[] =>
    hosts.flatMap((each) => each[kind] ?? []).map((host) => `https://${host}`);
  const collectors = unique([...origins, ...named('collectors')]);
  return {
    'script-src': unique([...origins, ...named('scripts')]),
    'connect-src': collectors,
    'img-src': collectors,
    'frame-src': unique(named('frames')),
  };
}
