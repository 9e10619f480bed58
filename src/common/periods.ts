import { DAY, type Day, addDays } from './dates';
import { chunk, groupBy } from './lists';

/** Both days are included. */
export interface Period {
  from: Day;
  to: Day;
}

/** Ten years. */
export const LONGEST_PERIOD = 3660;

const MOST_SINGLE_DAYS = 62;
const MOST_DAYS_IN_WEEKS = 182;

export function lengthOf({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

export function daysOf(period: Period): Day[] {
  return Array.from({ length: lengthOf(period) }, (_, index) => addDays(period.from, index));
}

/** The month that holds the day, or the one so many months from it. */
export function monthOf(day: Day, shift = 0): Period {
  const firstOf = (months: number): Day => {
    const date = new Date(`${day.slice(0, 7)}-01`);
    date.setUTCMonth(date.getUTCMonth() + months);
    return date.toISOString().slice(0, 10);
  };
  return { from: firstOf(shift), to: addDays(firstOf(shift + 1), -1) };
}

/** A month's last day stays its last. */
function addMonths(day: Day, months: number): Day {
  const month = monthOf(day, months);
  const same = month.from.slice(0, 8) + day.slice(8);
  return day === monthOf(day).to || same > month.to ? month.to : same;
}

function shiftMonths({ from, to }: Period, months: number): Period {
  return { from: addMonths(from, months), to: addMonths(to, months) };
}

/** A whole month, or the present one so far. */
export function isOneMonth({ from, to }: Period, today: Day): boolean {
  const month = monthOf(from);
  return from === month.from && to <= month.to && (to === month.to || to >= today);
}

export function yearBefore(period: Period): Period {
  return shiftMonths(period, -12);
}

/** Months are held against months, and any other period against as many days. */
export function periodBefore(period: Period, today: Day): Period {
  const { from, to } = period;
  if (isOneMonth(period, today)) return shiftMonths(period, -1);
  if (from === monthOf(from).from && to === monthOf(to).to) {
    const months = daysOf(period).filter((day) => day.endsWith('-01')).length;
    return shiftMonths(period, -months);
  }
  return { from: addDays(from, -lengthOf(period)), to: addDays(from, -1) };
}

export type Step = 'day' | 'week' | 'month';

export function stepFor(period: Period): Step {
  if (lengthOf(period) <= MOST_SINGLE_DAYS) return 'day';
  return lengthOf(period) <= MOST_DAYS_IN_WEEKS ? 'week' : 'month';
}

/** Weeks count from the period's first day, so that those of two periods are alike. */
export function splitPeriod(period: Period, step: Step): Period[] {
  const days = daysOf(period);
  const parts =
    step === 'month'
      ? [...groupBy(days, (day) => day.slice(0, 7)).values()]
      : chunk(days, step === 'week' ? 7 : 1);
  return parts.map(([from = period.from, ...rest]) => ({ from, to: rest.at(-1) ?? from }));
}
