/** What the editors share. Each is at `…/new` or at `…/{id}`. */
import type { FormValues } from '../../../common/forms';
import { type Minor, toMajor } from '../../../common/money';
import { undoUnless } from '../../../platform/savepoints';
import type { Shop } from '../../../shop/shop';
import { type Visit, idParam } from '../../core/visit';

const LONGEST_SHOWN = 60;

export function editedId(visit: Visit, name = 'id'): number | undefined {
  return visit.params[name] === 'new' ? undefined : idParam(visit, name);
}

export function amountText(amount: Minor | null | undefined): string {
  return typeof amount === 'number' ? toMajor(amount).toFixed(2) : '';
}

/** The same for a stored value and for what a browser posts back unchanged. */
export function comparable(value: unknown): string {
  if (typeof value === 'string') return value.replaceAll('\r\n', '\n').trim();
  if (typeof value === 'number' || value === true) return String(Number(value));
  if (!Array.isArray(value)) return '';
  return value.some((item) => typeof item === 'object')
    ? JSON.stringify(value)
    : value.map(String).sort().join();
}

/** Short values as they are, long ones as an ellipsis. */
export function shownValue(value: unknown): string {
  const text = value === false ? '0' : comparable(value);
  return text.length > LONGEST_SHOWN ? '…' : text.replaceAll('\n', ', ') || '–';
}

/** For the staff log, such as `price: 4.90 → 3.90`, in the order of the form's values. */
export function describeChanges(before: FormValues, after: FormValues): string {
  return Object.keys({ ...after, ...before })
    .filter((name) => comparable(before[name]) !== comparable(after[name]))
    .map((name) => `${name}: ${shownValue(before[name])} → ${shownValue(after[name])}`)
    .join('; ');
}

/**
 * Saves a record, and says what changed. If nothing did, its rows stay exactly as they were, so
 * that no date or revision moves. `read` must give every value that the form can change.
 */
export function saveIfChanged(
  outer: Shop,
  id: number | undefined,
  read: (shop: Shop, id: number) => Promise<FormValues>,
  save: (shop: Shop) => Promise<number>,
): Promise<{ id: number; detail: string }> {
  async function work(shop: Shop): Promise<{ id: number; detail: string }> {
    const before = id === undefined ? {} : await read(shop, id);
    const savedId = await save(shop);
    const detail = describeChanges(before, await read(shop, savedId));
    return { id: detail ? savedId : (id ?? savedId), detail };
  }
  return undoUnless(outer, work, ({ detail }) => id === undefined || detail !== '');
}
