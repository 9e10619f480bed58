/** Finds the back office's screens and settings by their names in the reader's language. */
import { INNER_SCREENS, NAVIGATION } from '../../../../views/admin/core/navigation';
import type { Place } from '../../../../views/admin/search/ResultsPage';
import { indexBy, unique } from '../../../common/lists';
import { OWN_ACCESS_PATH, mayAsk } from '../../../common/office-access';
import type { Translate } from '../../../common/phrases';
import { fold } from '../../../common/text';
import { type Visit, accountOf } from '../../core/visit';
import { SETTING_PLACES, topicText } from '../settings/setting-names';

const MOST_PLACES = 8;

/** "E-mail" is both `e`, `mail` and `email`. */
function wordsOf(text: string): string[] {
  const folded = fold(text);
  return `${folded} ${folded.replaceAll('-', '')}`.match(/[a-z0-9]+/g) ?? [];
}

/** Without its ending, so that "dobierka" finds "za dobierku". */
function stemOf(word: string): string {
  return word.length > 4 ? word.replace(/[aeiouy]{1,2}$/, '') : word;
}

function stemsOf(search: string): string[] {
  const words =
    fold(search)
      .replaceAll('-', '')
      .match(/[a-z0-9]+/g) ?? [];
  return words.map(stemOf);
}

function holds(text: string, stem: string): boolean {
  return wordsOf(text).some((word) => word.startsWith(stem));
}

/** Every word must be in the name or the way to it, and one at least in the name. */
function choose(visit: Visit, places: Place[], search: string): Place[] {
  const stems = stemsOf(search);
  const found = places.filter(
    ({ name, trail, path }) =>
      stems.some((stem) => holds(name, stem)) &&
      stems.every((stem) => holds([name, ...trail].join(' '), stem)) &&
      mayAsk(accountOf(visit).rights, 'GET', path),
  );
  return found.sort((one, other) => one.name.length - other.name.length).slice(0, MOST_PLACES);
}

function listScreens(t: Translate): Place[] {
  const sections = NAVIGATION.flatMap(({ name, sections }) =>
    sections.map((section) => ({
      name: t(`admin.nav.${section}`),
      trail: [t(`admin.group.${name}`)],
      path: `/admin/${section}`,
    })),
  );
  const inner = Object.entries(INNER_SCREENS).map(([path, text]) => ({
    name: t(text),
    trail: [t(`admin.nav.${path.split('/')[0]}`)],
    path: `/admin/${path}`,
  }));
  return [
    { name: t('admin.nav.today'), trail: [], path: '/admin' },
    { name: t('admin.myAccess'), trail: [], path: OWN_ACCESS_PATH },
    { name: t('admin.group.people'), trail: [], path: '/admin/customers' },
    ...sections,
    ...inner,
  ];
}

/** Each page, each card on it, and each field. */
function listSettings(t: Translate): Place[] {
  const places = SETTING_PLACES.flatMap(({ key, topic, sectionText, text }) => {
    const path = `/admin/settings/${topic}`;
    const names = unique([t(topicText(topic)), t(sectionText), t(text)]);
    return names.map((name, depth) => ({
      name,
      trail: names.slice(0, depth),
      path: depth === 0 ? path : `${path}#edit-${key}`,
    }));
  });
  const distinct = indexBy(places.reverse(), ({ name, trail }) => [...trail, name].join());
  return [...distinct.values()];
}

export function findScreens(visit: Visit, search: string): Place[] {
  return choose(visit, listScreens(visit.t), search);
}

export function findSettings(visit: Visit, search: string): Place[] {
  return choose(visit, listSettings(visit.t), search);
}
