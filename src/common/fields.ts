/**
 * Building blocks for the schemas of forms and calls. Each takes what a browser posts (text) and
 * what a program sends (JSON); each message is a translation key. Islands must not import this.
 */
import { z } from 'zod';
import { type Instant, fromWallClock, isDay } from './dates';
import { isTicked } from './forms';
import { fitsUnit } from './measures';
import { toMinor } from './money';
import type { Phrase } from './phrases';
import { type FieldErrors, invalidFields } from './refusal';

export const LARGEST_ID = 2 ** 31 - 1;
export const LARGEST_AMOUNT = 10_000_000;

function asText(value: unknown): unknown {
  if (value === undefined || value === null) return '';
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return value;
  // Control characters other than line breaks and tabs have no place in any stored text.
  return value.replace(/[^\P{Cc}\n\t]/gu, '').trim();
}

function asLine(value: unknown): unknown {
  const text = asText(value);
  return typeof text === 'string' ? text.replace(/[\n\t]+/g, ' ') : text;
}

export function asNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value ?? undefined;
  const text = value.replace(/\s/g, '').replace(',', '.');
  if (text === '') return undefined;
  return /^[-+]?\d+(\.\d+)?$/.test(text) ? Number(text) : NaN;
}

/** Tells the OpenAPI document what a field's checks and transforms hide from it. */
export function described<Field extends z.ZodType>(field: Field, meta: z.GlobalMeta): Field {
  z.globalRegistry.add(field, meta);
  return field;
}

export function requiredText(longest = 200): z.ZodType<string> {
  return z.preprocess(asLine, z.string().min(1, 'fields.required').max(longest));
}

/** One line of text; empty when the field is left out. */
export function optionalText(longest = 200): z.ZodType<string> {
  return z.preprocess(asLine, z.string().max(longest));
}

/** Text that keeps its line breaks; empty when the field is left out. */
export function longText(longest = 2000): z.ZodType<string> {
  return z.preprocess(asText, z.string().max(longest));
}

export function email(): z.ZodType<string> {
  const lowered = requiredText(254).transform((text) => text.toLowerCase());
  return described(lowered.pipe(z.email('fields.format')), { format: 'email' });
}

export function checkbox(): z.ZodType<boolean> {
  return z.preprocess(isTicked, z.boolean());
}

export function integer(lowest: number, highest: number): z.ZodType<number> {
  return z.preprocess(asNumber, z.number().int('fields.integer').min(lowest).max(highest));
}

export function decimal(lowest: number, highest: number): z.ZodType<number> {
  return z.preprocess(asNumber, z.number().min(lowest).max(highest));
}

/** In any unit, so with up to three decimals. Whether it must be whole is for its product to say. */
export function quantity(lowest: number, highest: number): z.ZodType<number> {
  const isExact = (value: number): boolean => fitsUnit(value, 'm');
  return z.preprocess(
    asNumber,
    z.number().min(lowest).max(highest).refine(isExact, 'fields.threeDecimals'),
  );
}

export function id(): z.ZodType<number> {
  return integer(0, LARGEST_ID);
}

/** Major units with a comma or a point in, minor units out. */
export function amount(): z.ZodType<number> {
  return decimal(0, LARGEST_AMOUNT).transform(toMinor);
}

export function day(): z.ZodType<string> {
  return described(requiredText(10).refine(isDay, 'fields.date'), { format: 'date' });
}

/** From a `datetime-local` input, read in the shop's time zone. */
export function wallClock(): z.ZodType<Instant> {
  const isWallClock = (text: string): boolean =>
    /^2.{9}T([01]\d|2[0-3]):[0-5]\d$/.test(text) && isDay(text.slice(0, 10));
  return requiredText().refine(isWallClock, 'fields.date').transform(fromWallClock);
}

/** Makes a field optional: left out or empty, it is `undefined`. */
export function optional<Value>(field: z.ZodType<Value>): z.ZodType<Value | undefined> {
  const blankAsMissing = (value: unknown): unknown => (asText(value) === '' ? undefined : value);
  return z.preprocess(blankAsMissing, field.optional());
}

/** One value, a repeated field or a JSON array. */
export function listOf<Value>(field: z.ZodType<Value>, longest = 200): z.ZodType<Value[]> {
  const asList = (value: unknown): unknown[] => (asText(value) === '' ? [] : [value].flat());
  return z.preprocess(asList, z.array(field).max(longest));
}

/** A number from an address such as `/p/12`, or nothing if it cannot be an id. */
export function parseId(text: string | undefined): number | undefined {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : undefined;
}

function describeIssue(issue: z.core.$ZodIssue): Phrase | string {
  const hasOwnKey = /^[\w-]+(\.[\w-]+)+$/.test(issue.message);
  if (hasOwnKey) return issue.message;
  if (issue.code === 'too_big') {
    const key = { string: 'fields.tooLong', array: 'fields.tooMany' }[String(issue.origin)];
    return { key: key ?? 'fields.tooBig', values: { limit: Number(issue.maximum) } };
  }
  if (issue.code === 'too_small') {
    const key = { string: 'fields.tooShort', array: 'fields.tooFew' }[String(issue.origin)];
    return { key: key ?? 'fields.tooSmall', values: { limit: Number(issue.minimum) } };
  }
  if (issue.input === undefined || issue.input === '') return 'fields.required';
  return Number.isNaN(issue.input) ? 'fields.number' : 'fields.format';
}

/** The parsed input, or a 422 refusal that names the first fault of every field. */
export function parseFields<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const fields: FieldErrors = {};
  for (const issue of result.error.issues) {
    const unknown = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    fields[[...issue.path, ...unknown].join('.')] ??= describeIssue(issue);
  }
  throw invalidFields(fields);
}
