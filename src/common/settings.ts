import { z } from 'zod';

export interface Setting<Value> {
  /** Takes the text of a form or a command as well as the stored value. */
  schema: z.ZodType<Value>;
  initial: Value;
  /** Can be set but never read back by a person. */
  isSecret?: boolean;
  /** An outside service's base address, which no page of the back office shows. */
  isAddress?: boolean;
}

export type ValuesOf<Definitions> = {
  readonly [Key in keyof Definitions]: Definitions[Key] extends Setting<infer Value>
    ? Value
    : never;
};

type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The settings of all these services as one group, each still with its own type. */
export function settingsOf<Service extends { settings: object }>(
  services: Service[],
): AllOf<Service['settings']> {
  const entries = services.flatMap(({ settings }) => Object.entries(settings));
  return Object.fromEntries(entries) as AllOf<Service['settings']>;
}

export function setting<Value>(schema: z.ZodType<Value>, initial: NoInfer<Value>): Setting<Value> {
  return { schema, initial };
}

export function secretSetting(): Setting<string> {
  return { schema: z.string().trim().max(2000), initial: '', isSecret: true };
}

/** Unlike a checkbox, it refuses a word that it does not know. */
export function switchSetting(initial: boolean): Setting<boolean> {
  return setting(z.union([z.boolean(), z.stringbool()], 'fields.switch'), initial);
}

function fromJson(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return value.trim() === '' ? null : JSON.parse(value);
  } catch {
    return value;
  }
}

/** A list or a table, which the command line writes as JSON. */
export function jsonSetting<Value>(
  schema: z.ZodType<Value>,
  initial: NoInfer<Value>,
): Setting<Value> {
  return setting(z.preprocess(fromJson, schema), initial);
}

/** The base address of an outside service, which a test or a sandbox can replace. */
export function urlSetting(initial: string): Setting<string> {
  return { schema: z.url({ protocol: /^https?$/, error: 'fields.url' }), initial, isAddress: true };
}

/** The field, or empty to switch the thing off. */
export function orEmpty(field: z.ZodType<string>): z.ZodType<string> {
  return z.string().transform((text, context) => {
    if (text.trim() === '') return '';
    const result = field.safeParse(text);
    for (const issue of result.error?.issues ?? []) context.addIssue({ ...issue });
    return result.data ?? '';
  });
}
