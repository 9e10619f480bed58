import { parseFields } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { Refusal } from '../../common/refusal';
import { refusedForm } from './refusals';
import { type Reply, json, redirect, withStatus } from './reply';
import { type InputSchema, type Route, type RouteOptions, post } from './route';
import { type Visit, referringPage } from './visit';

type Eventually<Value> = Value | Promise<Value>;

export interface FormSpec<Input, Result> extends RouteOptions {
  schema: InputSchema<Input>;
  act(visit: Visit, input: Input): Promise<Result>;
  /** The HTML form. */
  page?: {
    path: string;
    done(visit: Visit, result: Result, input: Input): Eventually<Reply>;
    /** The page again, with the errors. Without it the visitor goes back and gets a toast. */
    refused?(visit: Visit, form: FormState, refusal: Refusal): Eventually<Reply>;
  };
  /** The JSON call. Its answer is the result itself unless `done` shapes it. */
  call?: {
    path: string;
    done?(visit: Visit, result: Result, input: Input): Eventually<Reply>;
  };
}

/** Faults in what was typed, a 404 with words of its own among them. The rest get error pages. */
export function isFormRefusal(error: unknown): error is Refusal {
  if (!(error instanceof Refusal)) return false;
  const isUnknownValue = error.status === 404 && error.phrase !== 'errors.notFound';
  return isUnknownValue || [409, 422, 429].includes(error.status);
}

/** One schema and one action behind both the HTML post and the JSON call. */
export function form<Input, Result>(spec: FormSpec<Input, Result>): Route[] {
  const { schema, act, page, call, ...options } = spec;
  const routes: Route[] = [];
  const parse = (visit: Visit): Input =>
    parseFields(typeof schema === 'function' ? schema(visit) : schema, visit.body);

  if (call) {
    const handle = async (visit: Visit): Promise<Reply> => {
      const input = parse(visit);
      const result = await act(visit, input);
      return call.done ? call.done(visit, result, input) : json(result ?? { success: true });
    };
    routes.push(post(call.path, { ...options, input: schema }, handle));
  }

  if (page) {
    const handle = async (visit: Visit): Promise<Reply> => {
      const input = parse(visit);
      return page.done(visit, await act(visit, input), input);
    };
    const explain = async (visit: Visit, refusal: Refusal): Promise<Reply> => {
      if (!page.refused) {
        const phrase = Object.values(refusal.fields)[0] ?? refusal.phrase;
        return redirect(referringPage(visit), { phrase, tone: 'danger' });
      }
      const reply = await page.refused(visit, refusedForm(visit, refusal), refusal);
      return reply.status === 200 ? withStatus(reply, refusal.status) : reply;
    };
    routes.push({ ...post(page.path, options, handle), explain });
  }
  return routes;
}
