import { type DestinationStream, type Logger, pino } from 'pino';

export type Log = Logger;

/** Error messages from mail servers and databases quote addresses, numbers and tokens. */
function withoutPersonalData(text: string): string {
  return text
    .replace(/[^\s<>"'(]{1,64}@[\w.-]+/g, '[e-mail]')
    .replace(/\+?\d{9,}/g, '[number]')
    .replace(/\b[0-9a-f]{24,}\b/gi, '[token]');
}

export function describeError(error: unknown): string {
  const { message } = Object(error) as { message?: string };
  return withoutPersonalData(message ?? String(error));
}

function serializeError(error: unknown): object {
  const { code, stack } = Object(error) as { code?: unknown; stack?: string };
  const frames = stack?.split('\n').filter((line) => line.startsWith('    at '));
  return { code, message: describeError(error), stack: frames?.join('\n') };
}

function dropLine(): void {}

/** A line that a full disk refuses is lost. Unheard, its error would end the process. */
function standardError(): DestinationStream {
  return process.stderr.off('error', dropLine).on('error', dropLine);
}

/** JSON lines on standard error, which leaves standard output to the commands. */
export function createLog(level: string, stream = standardError()): Log {
  return pino({ level, base: null, serializers: { err: serializeError } }, stream);
}
