/** What the forms of guides, pages, attachments, banners and overlays share. */
import { z } from 'zod';
import { type Instant, toWallClock } from '../../../common/dates';
import {
  checkbox,
  id,
  optional,
  optionalText,
  requiredText,
  wallClock,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../../common/markets';
import { Refusal, invalidFields } from '../../../common/refusal';
import { inLanguage, textsByLanguage } from '../../../common/translated-fields';
import type { Schedule } from '../../../shop/content';

export function optionalMoment(): z.ZodType<Instant | null> {
  const moment = wallClock();
  return optional(moment).transform((instant) => instant ?? null);
}

export function momentText(instant: Instant | null): string {
  return instant === null ? '' : toWallClock(instant);
}

export const SCHEDULE_SHAPE = {
  visible: checkbox(),
  starts_at: optionalMoment(),
  ends_at: optionalMoment(),
};

export function scheduleValues({ visible, starts_at, ends_at }: Schedule): FormValues {
  return { visible, starts_at: momentText(starts_at), ends_at: momentText(ends_at) };
}

/** `overwrite` is the newer revision, which the writer has been warned of and chosen to replace. */
export const REVISION_SHAPE = { revision: optional(id()), overwrite: optional(id()) };

export function revisionOf(input: { revision?: number; overwrite?: number }): number {
  return input.overwrite ?? input.revision ?? 0;
}

export function requiredAtHome(language: Language, longest?: number): z.ZodType<string> {
  return language === DEFAULT_LANGUAGE ? requiredText(longest) : optionalText(longest);
}

/** A translation without a title is removed, so one that still has other words is refused. */
export function titledTexts<Text extends { title: string }>(
  input: FormValues,
  others: string[],
): Record<Language, Text | null> {
  const untitled = LANGUAGES.filter((language) => !input[inLanguage('title', language)])
    .filter((language) => others.some((name) => input[inLanguage(name, language)]))
    .map((language) => [inLanguage('title', language), 'fields.required'] as const);
  if (untitled.length > 0) throw invalidFields(Object.fromEntries(untitled));
  return textsByLanguage<Text>(input, 'title');
}

/** The rules name a fault `fields.url` or `materials.2`; the form calls it `url` or `materials`. */
export function renameFaults(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  const faults = Object.entries(error.fields).map(
    ([name, phrase]) => [name.replace(/^fields\.|\.\d+$/g, ''), phrase] as const,
  );
  throw new Refusal(error.status, error.code, error.phrase, Object.fromEntries(faults));
}
