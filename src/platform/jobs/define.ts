export type NoPayload = Record<string, never>;

interface Traits {
  /** Milliseconds between runs, for a job that queues itself. */
  every?: number;
  /** Long or large work takes turns in one lane. Never for money or a deadline, which must not wait. */
  slow?: boolean;
  /** Its effect lies outside the shop, where a restore does not undo it. */
  outward?: boolean;
}

export interface Job<Name extends string, Context, Payload = NoPayload> extends Traits {
  /** Stored with each queued job, as its payload is, so a later release must still know both. */
  name: Name;
  /** May run twice after a crash, so it must be safe to repeat. */
  run: (context: Context, payload: Payload) => Promise<void>;
}

export type AnyJob<Context> = Job<string, Context, never>;

export function defineJob<Name extends string, Context, Payload = NoPayload>(
  name: Name,
  run: (context: Context, payload: Payload) => Promise<void>,
  traits: Traits = {},
): Job<Name, Context, Payload> {
  return { name, run, ...traits };
}

/** `src/cli/jobs.ts` fills it in, so that a feature may queue the job of a later one. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Registered {}

export type JobName = Registered['job']['name'];

export type PayloadOf<Name extends JobName> = Parameters<
  Extract<Registered['job'], { name: Name }>['run']
>[1];

/** A job's name with the payload that belongs to it. */
export type JobCall = { [Name in JobName]: { job: Name; payload: PayloadOf<Name> } }[JobName];
