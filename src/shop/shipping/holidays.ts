import { type Day, addDays } from '../../common/dates';
import type { Country } from '../../common/markets';

/** Days off work, as `MM-DD`. Slovak act 241/1993, Czech act 245/2000. */
const FIXED_HOLIDAYS: Record<Country, string[]> = {
  sk: [
    '01-01',
    '01-06',
    '05-01',
    '05-08',
    '07-05',
    '08-29',
    '09-15',
    '11-01',
    '12-24',
    '12-25',
    '12-26',
  ],
  cz: [
    '01-01',
    '05-01',
    '05-08',
    '07-05',
    '07-06',
    '09-28',
    '10-28',
    '11-17',
    '12-24',
    '12-25',
    '12-26',
  ],
};

/** Slovakia made these holidays working days for one year. */
const WORKED_HOLIDAYS: Record<Country, Day[]> = { sk: ['2026-05-08', '2026-09-15'], cz: [] };

const EASTER_MONTHS = ['03', '04'];

/** Gauss's rule, with the constants that hold from 1900 to 2099. */
function easterSunday(year: number): Day {
  const toFullMoon = (19 * (year % 19) + 24) % 30;
  const toSunday = (2 * (year % 4) + 4 * (year % 7) + 6 * toFullMoon + 5) % 7;
  const isWeekLate = toSunday === 6 && (toFullMoon === 29 || (toFullMoon === 28 && year % 19 > 10));
  return addDays(`${year}-03-22`, toFullMoon + toSunday - (isWeekLate ? 7 : 0));
}

export function isHoliday(day: Day, country: Country): boolean {
  if (FIXED_HOLIDAYS[country].includes(day.slice(5)))
    return !WORKED_HOLIDAYS[country].includes(day);
  if (!EASTER_MONTHS.includes(day.slice(5, 7))) return false;
  const easter = easterSunday(Number(day.slice(0, 4)));
  return day === addDays(easter, -2) || day === addDays(easter, 1);
}
