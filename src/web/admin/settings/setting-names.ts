import type { LookKey } from '../../../shop/look';
import type { SettingKey } from '../../../shop/settings';
import type { Section } from './topic';
import { TOPICS } from './topics';

const LOOK_NAMES: Partial<Record<SettingKey, string>> = {
  'look.style': 'admin-look.style.label',
  'shop.accent': 'admin-look.colors.accent',
  'look.band': 'admin-look.colors.band',
  'look.paper': 'admin-look.colors.paper',
  'look.heading_font': 'admin-look.heading_font',
  'look.text_font': 'admin-look.text_font',
  'look.proportions': 'admin-look.proportions',
  'look.fit': 'admin-look.fit',
  'shop.logo': 'admin-settings.logo',
  'look.favicon': 'admin-look.favicon.label',
  'look.css': 'admin-look.css.title',
} satisfies Record<LookKey, string>;

/** Where a setting is, and the texts that name it and its card. */
export interface SettingPlace {
  key: SettingKey;
  topic: string;
  sectionText: string;
  text: string;
}

export function topicText(name: string): string {
  return `admin-settings.label.topic.${name}`;
}

function placesIn(topic: string, { name, fields = [], editor }: Section): SettingPlace[] {
  const section = { topic, sectionText: topicText(name) };
  const places = fields.map((key) => ({
    ...section,
    key,
    text: LOOK_NAMES[key] ?? `admin-settings.label.${key}`,
  }));
  return editor ? [...places, { ...section, key: editor.key, text: section.sectionText }] : places;
}

export const SETTING_PLACES = TOPICS.flatMap(({ name, sections }) =>
  sections.flatMap((section) => placesIn(name, section)),
);
