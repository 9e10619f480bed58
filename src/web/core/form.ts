import { parseFields } from '../../common/fields';
import { type FormState, blankForm } from '../../common/forms';
import { Refusal } from '../../common/refusal';
import { keepFiles } from './kept-files';
import { changeOnce } from './once';
import { refusedForm } from './refusals';
import { type Reply, json, redirect, withStatus } from './reply';
import {
  type Answer,
  type Handler,
  type InputSchema,
  type Route,
  type RouteOptions,
  post,
} from './route';
import { type Visit, referringPage } from './visit';

type Eventually<Value> = Value | Promise<Value>;
type Done<Input, Result, Json = unknown> = (
  visit: Visit,
  result: Result,
  input: Input,
) => Eventually<Reply<Json>>;

type AsJson<Result> = Result extends void ? { success: true } : Result;

/** `done` may be left out where the result is the answer. `Result` is unknown until inferred. */
type Unshaped<Result, Json> = unknown extends Result
  ? object
  : [AsJson<Result>] extends [Json]
    ? object
    : never;

type Call<Input, Result, Path, Json> =
  | { path: Path; done: Done<Input, Result, NoInfer<Json>> }
  | ({ path: Path; done?: never } & NoInfer<Unshaped<Result, Json>>);

export interface FormSpec<Input, Result, Path extends string = string> extends RouteOptions {
  schema: InputSchema<Input>;
  act(visit: Visit, input: Input): Promise<Result>;
  /**
   * By default the action and its one-time key share a transaction, which a refusal rolls back.
   * `in-steps` spends the key first and opens none: for an outside service, long work, or a failed
   * try that must be counted. `every-time` has neither: for what is harmless to do again.
   */
  runs?: 'in-steps' | 'every-time';
  /** The HTML form. */
  page?: {
    path: string;
    done: Done<Input, Result>;
    /** The page again, with the errors. Without it the visitor goes back and gets a toast. */
    refused?(visit: Visit, form: FormState, refusal: Refusal): Eventually<Reply>;
  };
  /** The JSON call. Its answer is the result itself unless `done` shapes it. */
  call?: Call<Input, Result, Path, Answer<`POST ${Path}`>>;
}

/** Faults in what was typed, a 404 with words of its own among them. The rest get error pages. */
export function isFormRefusal(error: unknown): error is Refusal {
  if (!(error instanceof Refusal)) return false;
  const isUnknownValue = error.status === 404 && error.phrase !== 'errors.notFound';
  return isUnknownValue || [409, 422, 429].includes(error.status);
}

/** One schema and one action behind both the HTML post and the JSON call. */
export function form<Input, Result, Path extends string = string>(
  spec: FormSpec<Input, Result, Path>,
): Route[] {
  const { schema, act, runs, page, call, ...options } = spec;
  const actsOnce = runs !== 'every-time';
  const routes: Route[] = [];

  function handler(done: Done<Input, Result>): Handler {
    return async (visit) => {
      const input = parseFields(typeof schema === 'function' ? schema(visit) : schema, visit.body);
      if (!actsOnce) return done(visit, await act(visit, input), input);
      await options.upload?.prepare?.(visit);
      const hasFileWork = !options.upload?.prepare && visit.files.length > 0;
      return changeOnce(visit, {
        isInSteps: runs === 'in-steps' || hasFileWork,
        act: (visit) => act(visit, input),
        answer: (result) => done(visit, result, input),
      });
    };
  }

  if (call) {
    const done: Done<Input, Result> =
      call.done ?? ((_visit, result) => json(result ?? { success: true }));
    routes.push({
      ...post<string>(call.path, { ...options, input: schema }, handler(done)),
      actsOnce,
    });
  }

  if (page) {
    const explain = async (visit: Visit, refusal: Refusal): Promise<Reply> => {
      if (!page.refused) {
        const phrase = Object.values(refusal.fields)[0] ?? refusal.phrase;
        return redirect(referringPage(visit), { phrase, tone: 'danger' });
      }
      await keepFiles(visit, refusal.fields).catch((err: unknown) =>
        visit.shop.log.warn({ err }, "a refused form's files were not kept"),
      );
      const reply = await page.refused(visit, refusedForm(visit, refusal), refusal);
      return reply.status === 200 ? withStatus(reply, refusal.status) : reply;
    };
    const showsAgain = page.refused !== undefined;
    routes.push({ ...post(page.path, options, handler(page.done)), explain, showsAgain, actsOnce });
  }
  return routes;
}

/** A post that changes nothing: it shows its form again, with what follows from the values. */
export function previewRoute(
  path: string,
  options: RouteOptions,
  show: (visit: Visit, state: FormState) => Promise<Reply>,
): Route {
  return {
    ...post(path, options, (visit) => show(visit, blankForm(visit.body))),
    showsAgain: true,
    explain: async (visit, refusal) =>
      withStatus(await show(visit, refusedForm(visit, refusal)), refusal.status),
  };
}
