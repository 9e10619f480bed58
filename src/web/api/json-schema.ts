import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Named schemas, by name. */
export type Components = Record<string, JsonSchema>;

const COMPONENTS = '#/components/schemas/';

export function linkTo(name: string): JsonSchema {
  return { $ref: COMPONENTS + name };
}

/** A field helper turns a missing value into an empty one, so only trying shows what is needed. */
function requiredKeys({ shape }: z.ZodObject<Record<string, z.ZodType>>): string[] {
  return Object.keys(shape).filter((key) => !shape[key]?.safeParse(undefined).success);
}

function tidy(source: z.core.$ZodType, schema: JsonSchema): void {
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.format) delete schema.pattern;
  if (!(source instanceof z.ZodObject)) return;
  const required = requiredKeys(source as z.ZodObject<Record<string, z.ZodType>>);
  if (required.length > 0) schema.required = required;
  else delete schema.required;
}

/** The schema as OpenAPI writes it. The named ones in it are moved to `components`. */
export function toJsonSchema(source: z.ZodType, components: Components): JsonSchema {
  const made = z.toJSONSchema(source, {
    io: 'input',
    override: ({ zodSchema, jsonSchema }) => tidy(zodSchema, jsonSchema),
  });
  const linked = JSON.stringify(made).replaceAll('"#/$defs/', `"${COMPONENTS}`);
  const { $schema: _dialect, $defs, ...schema } = JSON.parse(linked) as JsonSchema;
  Object.assign(components, $defs);
  return schema;
}
