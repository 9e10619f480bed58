import { type Day, addDays, isDay } from '../../common/dates';
import { Refusal } from '../../common/refusal';
import { sha256 } from '../../platform/tokens';
import type { Findings } from '../faults';
import type { Source } from '../source';
import { type XmlElement, readXmlRecords, xmlOutline } from '../xml';
import { elementsAt, readEntry, textAt } from './camt-entries';
import {
  type Movement,
  type Period,
  type Statement,
  type StatementFile,
  daysSpanned,
  periodOf,
  refuseMany,
  toCurrency,
  toIban,
  unreadableStatement,
} from './statement';

function dayIn(moment: string, shift: number): Day | undefined {
  const day = moment.slice(0, 10);
  return isDay(day) ? addDays(day, shift) : undefined;
}

function isOnePageOfMany(element: XmlElement | undefined, name: string): boolean {
  const [pages] = elementsAt(element, name);
  if (!pages) return false;
  return Number(textAt(pages, 'PgNb')) > 1 || !['true', '1'].includes(textAt(pages, 'LastPgInd'));
}

function wholeDaysOf(statement: XmlElement, movements: Movement[]): Period | undefined {
  const [start, end] = [textAt(statement, 'FrToDt/FrDtTm'), textAt(statement, 'FrToDt/ToDtTm')];
  if (!start) return daysSpanned(movements);
  const startsAtMidnight = start.includes('T00:00');
  // Some banks write a daily statement's day as the same midnight twice.
  const endsWithDay = end.includes('T23:59') || (startsAtMidnight && start === end);
  const last = dayIn(end, endsWithDay ? 0 : -1);
  const beforeMade = dayIn(textAt(statement, 'CreDtTm'), -1);
  const to = last && beforeMade && beforeMade < last ? beforeMade : last;
  return periodOf(dayIn(start, startsAtMidnight ? 0 : 1), to);
}

function statementOf(element: XmlElement, movements: Movement[]): Statement {
  const currency = textAt(element, 'Acct/Ccy') || elementsAt(element, 'Bal/Amt')[0]?.attributes.Ccy;
  return {
    account: toIban(textAt(element, 'Acct/Id/IBAN', 'Acct/Id/Othr/Id')),
    currency: toCurrency(currency) ?? movements[0]?.currency,
    wholeDays: isOnePageOfMany(element, 'StmtPgntn') ? undefined : wholeDaysOf(element, movements),
    movements,
  };
}

async function readHeader(source: Source): Promise<XmlElement | undefined> {
  for await (const header of readXmlRecords(source, 'GrpHdr')) return header;
  return undefined;
}

async function readStatements(source: Source, findings: Findings): Promise<Statement[]> {
  const isPartial = isOnePageOfMany(await readHeader(source), 'MsgPgntn');
  // By id and contents, so that a statement which the file repeats is read once.
  const statements = new Map<string, Statement>();
  let count = 0;
  let movements: Movement[] = [];
  for await (const element of readXmlRecords(source, 'Stmt', 'Ntry')) {
    if (element.name === 'Ntry') {
      const payments = readEntry(element, findings);
      count += payments.length;
      refuseMany(count);
      // A copy, because a piece of a string keeps the whole text of the file in memory.
      movements.push(...structuredClone(payments));
      continue;
    }
    const statement = statementOf(element, movements);
    movements = [];
    const key = sha256(textAt(element, 'Id') + JSON.stringify(statement));
    statements.set(key, isPartial ? { ...statement, wholeDays: undefined } : statement);
  }
  return [...statements.values()];
}

function explainLength(error: unknown): never {
  const phrase = error instanceof Refusal ? error.phrase : '';
  const isTooLong = typeof phrase !== 'string' && phrase.key.endsWith('.longRow');
  throw isTooLong ? unreadableStatement('longStatement') : error;
}

/** camt.053 of any version. */
export function openCamt(source: Source): StatementFile | undefined {
  if (!xmlOutline(source).includes('BkToCstmrStmt')) return undefined;
  return {
    format: 'camt',
    read: (findings) => readStatements(source, findings).catch(explainLength),
  };
}
