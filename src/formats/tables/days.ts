import { type Day, isDay } from '../../common/dates';
import { badText } from '../faults';

const TIME = /(T|,? )\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?$/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/;

function toDay(written: string, year: number, month: number, date: number): Day {
  const day = `${year}-${String(month).padStart(2, '0')}-${String(date).padStart(2, '0')}`;
  if (!isDay(day)) throw badText('date', written);
  return day;
}

/** Reads `2026-03-01` and `1. 3. 2026`, and `13/03/2026` only where it can mean one day. */
export function parseDay(text: string): Day {
  const date = text.replace(TIME, '');
  const iso = YEAR_FIRST.exec(date);
  if (iso) return toDay(text, Number(iso[1]), Number(iso[3]), Number(iso[4]));

  const local = YEAR_LAST.exec(date);
  if (!local) throw badText('date', text);
  const [first, second, year] = [Number(local[1]), Number(local[3]), Number(local[4])];
  if (local[2] === '.' || first > 12 || first === second) return toDay(text, year, second, first);
  if (second > 12) return toDay(text, year, first, second);
  throw badText('ambiguousDate', text);
}
