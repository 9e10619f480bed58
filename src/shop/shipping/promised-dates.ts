import { type Day, type Instant, addDays, dayOf, hourOf, weekdayOf } from '../../common/dates';
import type { Country } from '../../common/markets';
import { HOME_COUNTRY } from '../pricing';
import type { Settings } from '../settings';
import { isHoliday } from './holidays';

export function isWorkingDay(day: Day, country: Country): boolean {
  return ![0, 6].includes(weekdayOf(day)) && !isHoliday(day, country);
}

function advance(from: Day, steps: number, counts: (day: Day) => boolean): Day {
  let day = from;
  for (let left = steps; left > 0;) {
    day = addDays(day, 1);
    if (counts(day)) left -= 1;
  }
  return day;
}

/** The day of dispatch for an order placed now, whose slowest line takes `leadDays`. */
export function promiseSendDay(settings: Settings, now: Instant, leadDays: number): Day {
  const isOpen = (day: Day): boolean =>
    isWorkingDay(day, HOME_COUNTRY) && !settings['shipping.closed_days'].includes(day);
  const today = dayOf(now);
  const startsToday = isOpen(today) && hourOf(now) < settings['shipping.cutoff_hour'];
  return advance(today, leadDays + (startsToday ? 0 : 1), isOpen);
}

export function promiseDeliveryDay(sendDay: Day, transitDays: number, country: Country): Day {
  return advance(sendDay, transitDays, (day) => isWorkingDay(day, country));
}
