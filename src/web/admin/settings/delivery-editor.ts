import { createElement } from 'react';
import { DeliveryTable } from '../../../../views/admin/settings/DeliveryTable';
import { PAYMENT_IDS } from '../../../common/delivery';
import {
  checkbox,
  decimal,
  id,
  integer,
  listOf,
  optional,
  optionalText,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { invalidFields } from '../../../common/refusal';
import type { Settings } from '../../../shop/settings';
import { awaitedCarrier } from '../../../shop/shipping';
import { filledRows, merged, prefixed, readRow, rowValues, rowsShape } from './rows';
import type { Editor, Shape } from './topic';

type Company = Settings['shipping.companies'][number];

/** Above the numbers of the built-in companies. */
const FIRST_OWN_ID = 100;
const CURRENCIES = ['EUR', 'CZK'] as const;
const RANGE = { from: decimal(0, 10_000_000), price: optional(decimal(0, 100_000)) };
const COMPANY = {
  enabled: checkbox(),
  name: optionalText(80),
  note: optionalText(200),
  transitDays: integer(0, 30),
  maxWeightKg: optional(decimal(0, 10_000)),
  payments: listOf(id().refine((payment) => PAYMENT_IDS.includes(payment), 'fields.choice')),
};

function rangeRows(body: FormValues, company: Company, currency: string): string[] {
  return filledRows(body, `c${company.id}_${currency}`, ['from', 'price']);
}

/** A company added since the form was opened is not in it, and stays as it is. */
function isPosted(body: FormValues, company: Company): boolean {
  return `c${company.id}_transitDays` in body;
}

function companyValues({ id, prices, ...fields }: Company): FormValues {
  const ranges = CURRENCIES.map((currency) => rowValues(`c${id}_${currency}`, prices[currency]));
  return merged([prefixed<unknown>(`c${id}`, fields), ...ranges]);
}

function companyShape(body: FormValues, company: Company): Shape {
  const rows = CURRENCIES.flatMap((currency) => rangeRows(body, company, currency));
  return { ...prefixed(`c${company.id}`, COMPANY as Shape), ...rowsShape(rows, RANGE) };
}

function readRanges(input: FormValues, rows: string[]): FormValues[] {
  const starts = rows.map((row) => input[`${row}_from`]);
  const repeated = rows.find((_row, index) => starts.indexOf(starts[index]) < index);
  if (repeated) throw invalidFields({ [`${repeated}_from`]: 'admin-settings.row.repeated' });
  return rows
    .map((row) => readRow(input, row, RANGE))
    .sort((a, b) => Number(a.from) - Number(b.from));
}

function readCompany(body: FormValues, input: FormValues, company: Company): FormValues {
  const [EUR, CZK] = CURRENCIES.map((currency) =>
    readRanges(input, rangeRows(body, company, currency)),
  );
  return { id: company.id, ...readRow(input, `c${company.id}`, COMPANY), prices: { EUR, CZK } };
}

function ownKind(companies: Company[], name: string): Company {
  const id = Math.max(FIRST_OWN_ID, ...companies.map((company) => company.id + 1));
  const prices = { EUR: [{ from: 0, price: 0 }], CZK: [] };
  return {
    id,
    enabled: false,
    name,
    note: '',
    transitDays: 1,
    maxWeightKg: null,
    payments: [...PAYMENT_IDS],
    prices,
  };
}

export const deliveryEditor: Editor = {
  key: 'shipping.companies',
  values: (settings) => merged(settings['shipping.companies'].map(companyValues)),
  shape({ shop, body }) {
    const posted = shop.settings['shipping.companies'].filter((company) => isPosted(body, company));
    return merged([
      { newKind: optionalText(80) },
      ...posted.map((company) => companyShape(body, company)),
    ]);
  },
  read({ shop, body }, input) {
    const stored = shop.settings['shipping.companies'];
    const edited = stored.map((company) =>
      isPosted(body, company) ? readCompany(body, input, company) : company,
    );
    return input.newKind ? [...edited, ownKind(stored, input.newKind as string)] : edited;
  },
  view({ shop: { settings } }, values) {
    const companies = settings['shipping.companies'].map((company) => ({
      ...company,
      awaits: awaitedCarrier(settings, company.id)?.name,
    }));
    return createElement(DeliveryTable, { companies, values });
  },
};
