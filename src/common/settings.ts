import { z } from 'zod';

export interface Setting<Value> {
  /** Takes the text of a form or a command as well as the stored value. */
  schema: z.ZodType<Value>;
  initial: Value;
  /** Can be set but never read back by a person. */
  isSecret?: boolean;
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
  return setting(z.url({ protocol: /^https?$/, error: 'fields.url' }), initial);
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
