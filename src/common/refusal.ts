import type { Phrase } from './phrases';

export type FieldErrors = Record<string, Phrase | string>;

/** A request that a rule turns down. Its phrase is for the visitor, its code for programs. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly phrase: Phrase | string,
    readonly fields: FieldErrors = {},
  ) {
    super(code);
  }
}

export function notSignedIn(): Refusal {
  return new Refusal(401, 'unauthorized', 'errors.notSignedIn');
}

export function forbidden(phrase: Phrase | string = 'errors.forbidden'): Refusal {
  return new Refusal(403, 'forbidden', phrase);
}

/** Also for what belongs to someone else, so that its existence is not given away. */
export function notFound(phrase: Phrase | string = 'errors.notFound'): Refusal {
  return new Refusal(404, 'not_found', phrase);
}

export function conflict(code: string, phrase: Phrase | string): Refusal {
  return new Refusal(409, code, phrase);
}

export function invalid(code: string, phrase: Phrase | string): Refusal {
  return new Refusal(422, code, phrase);
}

export function invalidFields(fields: FieldErrors): Refusal {
  return new Refusal(422, 'invalid', 'errors.invalid', fields);
}

export function tooMany(phrase: Phrase | string = 'errors.tooMany'): Refusal {
  return new Refusal(429, 'too_many', phrase);
}

/** The value, or a 404 when there is none. */
export function found<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw notFound();
  return value;
}

/** A failure that the operator can put right; a command prints its English message alone. */
export class OperatorError extends Error {}
