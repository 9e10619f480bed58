/** The two kinds of call under `/api/admin/v1`. */
import { z } from 'zod';
import { parseFields } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { Refusal, invalidFields } from '../../common/refusal';
import type { Section } from '../../common/rights';
import { type StaffAction, logStaffAction } from '../../shop/staff';
import { type Reply, withHeaders } from '../core/reply';
import type { Answer, InputSchema, Method, Route } from '../core/route';
import type { Visit } from '../core/visit';
import { changeOnceByKey } from './idempotency';

const LARGEST_BODY = 2_000_000;
const NO_SUCH_FIELD = 'admin-integrations.call.unknownField';
const NO_FIELDS = z.object({});

/** For a `z.strictObject` inside a body. */
export const UNKNOWN_FIELD: z.core.$ZodObjectParams = {
  error: ({ code }) => (code === 'unrecognized_keys' ? NO_SUCH_FIELD : undefined),
};

type Eventually<Value> = Value | Promise<Value>;

interface CallSpec<Path, Input> {
  path: Path;
  /** Of several sections one is enough. With none, any token may call. */
  section: Section | Section[];
  /** Of the query in a read, and of the body in a change. */
  schema?: InputSchema<Input>;
}

export interface ReadSpec<Path extends string, Input> extends CallSpec<Path, Input> {
  answer(visit: Visit, input: Input): Eventually<Reply<NoInfer<Answer<`GET ${Path}`>>>>;
}

export interface ChangeSpec<
  Verb extends Method,
  Path extends string,
  Input,
  Result,
> extends CallSpec<Path, Input> {
  method: Verb;
  act(visit: Visit, input: Input): Promise<Result>;
  /** The entry for the staff's log, which names the token; nothing if nothing was changed. */
  log(result: Result, input: Input, visit: Visit): StaffAction | undefined;
  /** It runs in the change's transaction, and a repeat gets the same bytes. */
  answer(visit: Visit, result: Result): Eventually<Reply<NoInfer<Answer<`${Verb} ${Path}`>>>>;
  /** No transaction is opened: for an outside service or long work. It may depend on the input. */
  runs?: 'in-steps' | ((input: Input) => 'in-steps' | undefined);
}

function knownFields(schema: z.core.$ZodType): string[] | undefined {
  if (schema instanceof z.ZodPipe) return knownFields(schema.in);
  const isClosed = schema instanceof z.ZodObject && !schema.def.catchall;
  return isClosed ? Object.keys(schema.shape) : undefined;
}

/** A misspelt field is refused, since dropping it would report a change that was not made. */
function parseInput<Input>(visit: Visit, given: InputSchema<Input>, values: FormValues): Input {
  const schema = typeof given === 'function' ? given(visit) : given;
  const known = knownFields(schema);
  const unknown = Object.keys(values).filter((name) => known && !known.includes(name));
  if (unknown.length === 0) return parseFields(schema, values);
  const faults = unknown.map((name) => [name, NO_SUCH_FIELD] as const);
  throw invalidFields(Object.fromEntries(faults));
}

function refuseOtherThanJson({ request, body }: Visit): void {
  const hasBody = Object.keys(body).length > 0 || Number(request.get('Content-Length')) > 0;
  if (hasBody && !request.is('json'))
    throw new Refusal(415, 'not_json', 'admin-integrations.call.notJson');
}

function routeOf<Input>(
  method: Method,
  { path, section, schema = NO_FIELDS as z.ZodType as z.ZodType<Input> }: CallSpec<string, Input>,
  answer: (visit: Visit, input: Input) => Eventually<Reply>,
): Route {
  const isRead = method === 'GET';
  const level = isRead ? 'read' : 'write';
  return {
    method,
    path,
    access: 'token',
    scopes: [section].flat().map((each) => `${each}:${level}` as const),
    isAnonymous: true,
    input: schema,
    maxBodyBytes: LARGEST_BODY,
    async handle(visit) {
      if (!isRead) refuseOtherThanJson(visit);
      const input = parseInput(visit, schema, isRead ? visit.query : visit.body);
      return withHeaders(await answer(visit, input), { 'Cache-Control': 'no-store' });
    },
  };
}

export function apiRead<Path extends string, Input = object>(spec: ReadSpec<Path, Input>): Route {
  return routeOf('GET', spec, (visit, input) => spec.answer(visit, input));
}

export function apiChange<Verb extends Method, Path extends string, Result, Input = object>(
  spec: ChangeSpec<Verb, Path, Input, Result>,
): Route {
  return routeOf(spec.method, spec, (visit, input) => {
    const runs = typeof spec.runs === 'function' ? spec.runs(input) : spec.runs;
    return changeOnceByKey(visit, {
      isInSteps: runs === 'in-steps',
      act: (visit) => spec.act(visit, input),
      async answer(visit, result) {
        const entry = spec.log(result, input, visit);
        if (entry) await logStaffAction(visit.shop, null, { ...entry, tokenId: visit.token?.id });
        return spec.answer(visit, result);
      },
    });
  });
}

/** A record that was read may be sent back whole, so what only an answer has is passed over. */
export function withoutShownOnly(input: FormValues, names: string[]): FormValues {
  const passed = [...names, 'deleted', 'updated_at'];
  return Object.fromEntries(Object.entries(input).filter(([name]) => !passed.includes(name)));
}
