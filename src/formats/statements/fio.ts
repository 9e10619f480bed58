import { setImmediate as yieldTurn } from 'node:timers/promises';
import { z } from 'zod';
import { type Day, addDays, dayOf, isDay } from '../../common/dates';
import { FileRecord, type Findings } from '../faults';
import { type Source, cleanText } from '../source';
import { parseDay } from '../tables';
import {
  type Movement,
  type Statement,
  type StatementFile,
  daysSpanned,
  parseCurrency,
  parseDecimal,
  periodOf,
  refuseMany,
  tidy,
  toCurrency,
  toIban,
  unreadableStatement,
} from './statement';
import { bareSymbol, symbolInTexts } from './symbols';

const MOST_MEGABYTES = 10;
const MOVEMENTS_AT_ONCE = 200;

const COLUMNS = {
  day: 'column0',
  amount: 'column1',
  account: 'column2',
  bank: 'column3',
  symbol: 'column5',
  identification: 'column7',
  type: 'column8',
  payer: 'column10',
  currency: 'column14',
  message: 'column16',
  id: 'column22',
  payerReference: 'column27',
};

type Field = keyof typeof COLUMNS;
type Columns = Record<string, { value?: unknown } | null | undefined>;

const BODY = z.object({
  accountStatement: z.object({
    info: z.record(z.string(), z.unknown()),
    transactionList: z.object({ transaction: z.array(z.unknown()).nullish() }).nullish(),
  }),
});

function asText(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? cleanText(String(value)) : '';
}

/** `2026-12-24+0100`, or milliseconds in some versions of the service. */
function dayText(value: unknown): string {
  const isInstant = typeof value === 'number' && value > 0 && value < 1e13;
  return isInstant ? dayOf(value) : asText(value).slice(0, 10);
}

function readMovement(
  columns: Columns | null,
  row: number,
  accountCurrency: string,
  findings: Findings,
): Movement | undefined {
  const text = (field: Field): string =>
    (field === 'day' ? dayText : asText)(columns?.[COLUMNS[field]]?.value);
  const record = new FileRecord<Field>(
    row,
    (field) => text(field) || (field === 'currency' ? accountCurrency : ''),
    (field) => COLUMNS[field],
  );
  const day = record.require('day', parseDay) ?? '';
  const amount = record.require('amount', parseDecimal) ?? 0;
  const currency = record.require('currency', (code) => parseCurrency(code, findings));
  if (!record.passes(findings) || !currency) return undefined;
  return {
    day,
    amount,
    currency,
    symbol: bareSymbol(text('symbol')) || symbolInTexts([text('payerReference'), text('message')]),
    payer: tidy(text('payer') || text('identification')),
    payerAccount: tidy([text('account'), text('bank')].filter(Boolean).join('/')),
    message: tidy(text('message')),
    reference: tidy(text('id')),
    isReversal: /storno/i.test(text('type')),
  };
}

async function readBody(source: Source): Promise<z.infer<typeof BODY>> {
  let text = '';
  for await (const part of source.text()) {
    text += part;
    if (text.length > MOST_MEGABYTES * 1_000_000) {
      throw unreadableStatement('large', { most: MOST_MEGABYTES });
    }
  }
  try {
    return BODY.parse(JSON.parse(text));
  } catch {
    throw unreadableStatement('fio');
  }
}

function firstWholeDay(info: Record<string, unknown>): Day | undefined {
  const day = dayText(info.dateStart);
  // A download "since the last one" begins in the middle of a day.
  return isDay(day) ? addDays(day, info.idLastDownload ? 1 : 0) : undefined;
}

/** The file does not say when it was saved, so only its last movement shows how far it reaches. */
export async function readFio(source: Source, findings: Findings): Promise<Statement> {
  const { info, transactionList } = (await readBody(source)).accountStatement;
  const listed = (transactionList?.transaction ?? []) as (Columns | null)[];
  refuseMany(listed.length);
  const movements: Movement[] = [];
  for (const [index, columns] of listed.entries()) {
    const movement = readMovement(columns, index + 1, asText(info.currency), findings);
    if (movement) movements.push(movement);
    if (index % MOVEMENTS_AT_ONCE === 0) await yieldTurn();
  }
  return {
    account: toIban(asText(info.iban)),
    currency: toCurrency(asText(info.currency)),
    wholeDays: periodOf(firstWholeDay(info), daysSpanned(movements)?.to),
    movements,
  };
}

export function openFio(source: Source): StatementFile | undefined {
  if (source.shape !== 'json' || !source.head.includes('"accountStatement"')) return undefined;
  return { format: 'fio', read: async (findings) => [await readFio(source, findings)] };
}
