import { z } from 'zod';
import { id, optional } from '../../common/fields';

/** Text that is no JSON stays text, which the schema then refuses. */
function readJson(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value.trim() || 'null');
  } catch {
    return value;
  }
}

function asCriteria(value: unknown): unknown {
  const criteria = readJson(value) ?? {};
  return Array.isArray(criteria) && criteria.length === 0 ? {} : criteria;
}

/** A filter, as an object or as JSON in a field. Nothing, `null` and `[]` are the empty one. */
export function criteriaOf<Value>(field: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z.preprocess(asCriteria, z.record(z.string(), field));
}

/** `_limit`, cut to `most`. It is `undefined` when it is 0 or left out. */
export function limitUpTo(most: number): z.ZodType<number | undefined> {
  return optional(id()).transform((limit) => (limit ? Math.min(limit, most) : undefined));
}
