import { createElement } from 'react';
import { z } from 'zod';
import { ClosedDays, VatRates } from '../../../../views/admin/settings/RowEditors';
import { type Day, addDays, dayOf } from '../../../common/dates';
import { day, integer, optional } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { unique } from '../../../common/lists';
import { COUNTRY_CODES, type Country } from '../../../common/markets';
import { invalidFields } from '../../../common/refusal';
import { VAT_CLASSES, type VatClass } from '../../../common/vat';
import { vatRateOf } from '../../../shop/pricing';
import { filledRows, readRow, rowValues, rowsShape } from './rows';
import type { Editor } from './topic';

const MOST_CLOSED_DAYS = 366;
const RATE = {
  country: z.enum(COUNTRY_CODES, 'fields.choice'),
  class: z.enum(VAT_CLASSES, 'fields.choice'),
  from: day(),
  rate: integer(0, 99),
};
const PERIOD = { from: day(), to: optional(day()) };

const rateRows = (body: FormValues): string[] => filledRows(body, 'rate', ['from', 'rate']);
const periodRows = (body: FormValues): string[] => filledRows(body, 'closed', ['from', 'to']);

export const vatEditor: Editor = {
  key: 'vat.rate_changes',
  values: (settings) => rowValues('rate', settings['vat.rate_changes']),
  shape: ({ body }) => rowsShape(rateRows(body), RATE),
  read: ({ body }, input) => rateRows(body).map((row) => readRow(input, row, RATE)),
  view({ shop }, values) {
    const rateOf = (name: VatClass, country: Country): number =>
      vatRateOf(shop.settings, name, country, dayOf(shop.clock.now()));
    return createElement(VatRates, { values, rateOf });
  },
};

function periodsOf(days: Day[]): { from: Day; to: Day }[] {
  const periods: { from: Day; to: Day }[] = [];
  for (const each of unique(days).sort()) {
    const last = periods.at(-1);
    if (last && addDays(last.to, 1) === each) last.to = each;
    else periods.push({ from: each, to: each });
  }
  return periods;
}

export const closedDaysEditor: Editor = {
  key: 'shipping.closed_days',
  values: (settings) => rowValues('closed', periodsOf(settings['shipping.closed_days'])),
  shape: ({ body }) => rowsShape(periodRows(body), PERIOD),
  read({ body }, input) {
    const days = new Set<Day>();
    for (const row of periodRows(body)) {
      const from = input[`${row}_from`] as Day;
      const to = (input[`${row}_to`] ?? from) as Day;
      if (to < from) throw invalidFields({ [`${row}_to`]: 'admin-settings.row.endsEarly' });
      for (let each = from; ; each = addDays(each, 1)) {
        if (days.add(each).size > MOST_CLOSED_DAYS)
          throw invalidFields({ [`${row}_to`]: 'admin-settings.row.tooManyDays' });
        if (each === to) break;
      }
    }
    return [...days].sort();
  },
  view: (_visit, values) => createElement(ClosedDays, { values }),
};
