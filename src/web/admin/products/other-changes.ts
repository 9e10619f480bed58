/**
 * A form posts a digest of each value that it was opened with. That tells another person's edit
 * from a revision that only a sale has raised, and says which fields they changed.
 */
import { withDecimalMark } from '../../../common/decimals';
import type { FormState, FormValues } from '../../../common/forms';
import { isDecimalInput } from '../../../common/product-fields';
import { sha256 } from '../../../platform/tokens';
import type { Visit } from '../../core/visit';
import { comparable, shownValue } from '../core';

/** Their values are ids or records, which would tell the reader nothing. */
const UNSPOKEN = /^(pictures|category_ids?|value_ids|attachment_id)$/;

function digestOf(name: string, value: unknown): string | null {
  const text = isDecimalInput(name) ? withDecimalMark(comparable(value), 'en') : comparable(value);
  return text ? sha256(text).slice(0, 12) : null;
}

function readSeen(seen: unknown): URLSearchParams {
  return new URLSearchParams(typeof seen === 'string' ? seen : '');
}

/** The values with the `seen` field that the form must post back. */
export function withSeen(values: FormValues): FormValues {
  const seen = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    const digest = digestOf(name, value);
    if (digest) seen.set(name, digest);
  }
  return { ...values, seen: seen.toString() };
}

export function changedByOthers(seen: unknown, stored: FormValues): string[] {
  const digests = readSeen(seen);
  return [...new Set([...Object.keys(stored), ...digests.keys()])].filter(
    (name) => digests.get(name) !== digestOf(name, stored[name]),
  );
}

/** Keeps what was typed, takes the other person's value where nothing was, and marks both. */
export function mergeChanges(
  { t, language }: Visit,
  state: FormState,
  stored: FormValues,
): FormState {
  const digests = readSeen(state.values.seen);
  const values: FormValues = { ...state.values, seen: withSeen(stored).seen };
  const fields = { ...state.fields };
  for (const name of changedByOthers(state.values.seen, stored)) {
    const isUntouched = digests.get(name) === digestOf(name, values[name]);
    if (isUntouched) values[name] = stored[name];
    const note = t(isUntouched ? 'admin-products.stale.taken' : 'admin-products.stale.kept');
    const shown = shownValue(stored[name]);
    const value = isDecimalInput(name) ? withDecimalMark(shown, language) : shown;
    const isSpoken = typeof stored[name] !== 'boolean' && !UNSPOKEN.test(name) && value !== '…';
    fields[name] ??= isSpoken ? `${note} ${t('admin-products.stale.theirs', { value })}` : note;
  }
  return { ...state, values, fields };
}
