import { Refusal } from '../../common/refusal';

/** Runs a form's step, and gives each refused field the name that it has in the call. */
export async function withFieldNames<Result>(
  rename: (field: string) => string | undefined,
  step: () => Promise<Result>,
): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const faults = Object.entries(error.fields).map(
      ([name, fault]) => [rename(name) ?? name, fault] as const,
    );
    throw new Refusal(error.status, error.code, error.phrase, Object.fromEntries(faults));
  }
}
