import { type Day, isDay } from '../../common/dates';
import { badText } from '../faults';
import type { Table } from './table';

const TIME = /(T|,? )\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?$/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/;

export type DayOrder = 'dayFirst' | 'monthFirst';

function toDay(written: string, year: number, month: number, date: number): Day {
  const day = `${year}-${String(month).padStart(2, '0')}-${String(date).padStart(2, '0')}`;
  if (!isDay(day)) throw badText('date', written);
  return day;
}

function evidentOrder(first: number, second: number): DayOrder | undefined {
  if (first > 12) return 'dayFirst';
  return second > 12 ? 'monthFirst' : undefined;
}

function readDay(text: string, columnOrder?: DayOrder): Day {
  const date = text.replace(TIME, '');
  const iso = YEAR_FIRST.exec(date);
  if (iso) return toDay(text, Number(iso[1]), Number(iso[3]), Number(iso[4]));

  const local = YEAR_LAST.exec(date);
  if (!local) throw badText('date', text);
  const [first, second, year] = [Number(local[1]), Number(local[3]), Number(local[4])];
  if (local[2] === '.' || first === second) return toDay(text, year, second, first);
  const order = evidentOrder(first, second) ?? columnOrder;
  if (!order) throw badText('ambiguousDate', text);
  return order === 'dayFirst' ? toDay(text, year, second, first) : toDay(text, year, first, second);
}

/** Reads `2026-03-01` and `1. 3. 2026`, and `13/03/2026` only where it can mean one day. */
export function parseDay(text: string): Day {
  return readDay(text);
}

/**
 * Reads the days of one column, in which `25/11/2026` shows that `03/12/2026` is in December.
 * `usual` is for a column that shows no order. One that shows both settles nothing.
 */
export async function columnDayParser<Field extends string>(
  table: Table<Field>,
  field: Field,
  usual?: DayOrder,
): Promise<(text: string) => Day> {
  if (!table.has(field)) return parseDay;
  const shown = new Set<DayOrder>();
  let hasDoubt = false;
  for await (const row of table.records({ refuse: () => undefined, warn: () => undefined })) {
    const date = (row.text(field) ?? '').replace(TIME, '');
    const [, first, separator, second] = YEAR_LAST.exec(date) ?? [];
    // A column that begins in a plain form is not read twice.
    if (!hasDoubt && (separator === '.' || YEAR_FIRST.test(date))) return parseDay;
    if (!separator || separator === '.') continue;
    hasDoubt = true;
    const order = evidentOrder(Number(first), Number(second));
    if (order) shown.add(order);
  }
  const [order = usual] = shown;
  return shown.size > 1 ? parseDay : (text) => readDay(text, order);
}
