import { z } from 'zod';
import {
  type FieldView,
  type SectionView,
  TopicPage,
} from '../../../../views/admin/settings/TopicPage';
import { checkbox, optional } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { LANGUAGES } from '../../../common/markets';
import { invalidFields } from '../../../common/refusal';
import { saveSettings } from '../../../shop/operations';
import { SETTINGS, type SettingKey, type Settings } from '../../../shop/settings';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, pictureUpload } from '../core';
import type { Changes, Section, Shape, Topic } from './topic';

/** Official artwork is kept as it came, so the editors store their own files. */
const UPLOAD = {
  ...pictureUpload(Object.fromEntries(LANGUAGES.map((code) => [`artwork_${code}`, 1]))),
  prepare: undefined,
};

function fieldsOf(topic: Topic): SettingKey[] {
  return topic.sections.flatMap((section) => section.fields ?? []);
}

function describeField(settings: Settings, key: SettingKey): FieldView {
  const { schema, initial, isSecret } = SETTINGS[key];
  if (isSecret) return { key, kind: 'secret', isSet: Boolean(settings[key]) };
  if (schema instanceof z.ZodEnum)
    return { key, kind: 'choice', options: schema.options.map(String) };
  if (typeof initial === 'boolean') return { key, kind: 'switch' };
  if (typeof initial === 'number') return { key, kind: 'number' };
  return { key, kind: 'text' };
}

function describeSection(visit: Visit, section: Section, values: FormValues): SectionView {
  const { settings, env } = visit.shop;
  return {
    name: section.name,
    fields: (section.fields ?? []).map((key) => describeField(settings, key)),
    missing: section.needs?.filter((key) => !settings[key]),
    callback: section.callback && env.baseUrl + section.callback,
    warning: section.warning?.(settings),
    editor: section.editor?.view(visit, values),
  };
}

function storedValues(topic: Topic, settings: Settings): FormValues {
  const plain = fieldsOf(topic).map((key): [string, unknown] => [key, settings[key]]);
  const edited = topic.sections.flatMap(({ editor }) =>
    Object.entries(editor?.values?.(settings) ?? {}),
  );
  return Object.fromEntries([...plain, ...edited]);
}

async function topicPage(visit: Visit, topic: Topic, refused?: FormState): Promise<Reply> {
  const state = refused ?? blankForm(storedValues(topic, visit.shop.settings));
  const sections = topic.sections.map((section) => describeSection(visit, section, state.values));
  const props = { name: topic.name, sections, state, extra: await topic.extra?.(visit) };
  return adminPage(visit, TopicPage, props, visit.t(`admin-settings.label.topic.${topic.name}`));
}

function fieldShape(key: SettingKey): Shape {
  const { schema, initial, isSecret } = SETTINGS[key];
  if (isSecret) return { [key]: optional<unknown>(schema), [`${key}_clear`]: checkbox() };
  return { [key]: typeof initial === 'boolean' ? checkbox() : schema };
}

function topicSchema(visit: Visit, topic: Topic): z.ZodType<FormValues> {
  const shapes = [
    ...fieldsOf(topic).map(fieldShape),
    ...topic.sections.map(({ editor }) => editor?.shape?.(visit) ?? {}),
  ];
  return z.object(Object.fromEntries(shapes.flatMap((shape) => Object.entries(shape))));
}

/** Says what has changed. */
async function saveTopic(visit: Visit, topic: Topic, input: FormValues): Promise<string> {
  const before = visit.shop.settings;
  const wanted = fieldsOf(topic).map((key): [SettingKey, unknown] => [
    key,
    input[key] ?? (input[`${key}_clear`] ? '' : undefined),
  ]);
  for (const { editor } of topic.sections) {
    if (editor) wanted.push([editor.key, await editor.read(visit, input)]);
  }
  const changed = wanted.filter(
    ([key, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(before[key]),
  );
  const changes = Object.fromEntries(changed);
  for (const section of topic.sections) {
    const faults = section.faults?.({ ...before, ...changes });
    if (faults) throw invalidFields(faults);
  }
  if (changed.length > 0) await saveSettings(visit.shop, changes);
  return describeChanges(before, changes);
}

/** A secret, a table or a picture is only named. */
function describeChanges(before: Settings, changes: Changes): string {
  const lines = (Object.keys(changes) as SettingKey[]).map((key) => {
    if (SETTINGS[key].isSecret || typeof changes[key] === 'object') return key;
    return `${key}: ${JSON.stringify(before[key])} → ${JSON.stringify(changes[key])}`;
  });
  return lines.join('\n');
}

export function topicRoutes(topic: Topic): Route[] {
  if (topic.hasOwnRoutes) return [];
  const path = `/admin/settings/${topic.name}`;
  return [
    get(path, ADMIN, (visit) => topicPage(visit, topic)),
    ...adminForm({
      path,
      upload: UPLOAD,
      schema: (visit) => topicSchema(visit, topic),
      act: (visit, input) => saveTopic(visit, topic, input),
      log: (detail) => (detail ? { action: 'admin-settings.log.saved', detail, path } : undefined),
      done: (visit) => redirect(visit.href(path), SAVED),
      refused: (visit, state) => topicPage(visit, topic, state),
    }),
  ];
}
