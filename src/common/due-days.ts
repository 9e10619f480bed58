import { DAY, type Day } from './dates';

/** Zero up to and on the due day. */
export function daysOverdue(dueOn: Day, today: Day): number {
  return Math.max(0, (Date.parse(today) - Date.parse(dueOn)) / DAY);
}

/** Debts are summed by how many days they are overdue, from each of these on. */
export const DEBT_AGES = { current: 0, month: 1, twoMonths: 31, older: 61 } as const;

export type DebtAge = keyof typeof DEBT_AGES;

export const DEBT_AGE_NAMES = Object.keys(DEBT_AGES) as DebtAge[];
