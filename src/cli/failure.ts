import { say } from '../common/phrases';
import { OperatorError, Refusal } from '../common/refusal';
import { outageOf } from '../platform/outages';
import { translator } from '../platform/translations';

/** The one message that a failed command prints. */
export function describeFailure(error: unknown): string {
  if (error instanceof OperatorError) return error.message;
  if (error instanceof Refusal) {
    const t = translator('en');
    const faults = Object.entries(error.fields).map(
      ([name, phrase]) => `${name}: ${say(t, phrase)}`,
    );
    return faults.length > 0 ? faults.join('; ') : say(t, error.phrase);
  }
  const { message, code, stack, path } = Object(error) as NodeJS.ErrnoException;
  if (process.env.LOG_LEVEL === 'debug' && stack) return stack;
  if (code === 'EACCES' && path)
    return `This user may not use ${path}. Run the command as the shop's own user.`;
  const outage = outageOf(error);
  if (!outage) return message || code || String(error);
  // Knex puts the statement in front of the cause.
  const cause = message?.split(' - ').at(-1) || code;
  return `${translator('en')(`errors.outage.${outage}`)} (${cause})`;
}
