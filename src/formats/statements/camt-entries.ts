import { type Day, dayOf } from '../../common/dates';
import { isPresent } from '../../common/lists';
import { type Minor, sum } from '../../common/money';
import { FileRecord, type Findings } from '../faults';
import { cleanText } from '../source';
import { parseDay } from '../tables';
import { type XmlElement, childrenNamed } from '../xml';
import { type Movement, parseCurrency, parseDecimal, tidy } from './statement';
import { bareSymbol, labelledSymbol, symbolInTexts } from './symbols';

export function elementsAt(element: XmlElement | undefined, path: string): XmlElement[] {
  let found = element ? [element] : [];
  for (const name of path.split('/')) found = found.flatMap((each) => childrenNamed(each, name));
  return found;
}

function textsAt(element: XmlElement | undefined, ...paths: string[]): string[] {
  const elements = paths.flatMap((path) => elementsAt(element, path));
  return elements.map(({ text }) => cleanText(text)).filter(Boolean);
}

/** Of the first path that has a text. */
export function textAt(element: XmlElement | undefined, ...paths: string[]): string {
  return textsAt(element, ...paths)[0] ?? '';
}

function parseBookingDay(text: string): Day {
  const instant = text.endsWith('Z') && text.includes('T') ? Date.parse(text) : NaN;
  return Number.isNaN(instant) ? parseDay(text.slice(0, 10)) : dayOf(instant);
}

function symbolOf(details: XmlElement | undefined, notes: string[]): string {
  const references = textsAt(details, 'RmtInf/Strd/CdtrRefInf/Ref');
  const endToEnd = textsAt(details, 'Refs/EndToEndId');
  const others = textsAt(details, 'RmtInf/Strd/AddtlRmtInf', 'Refs/InstrId', 'Refs/Prtry/Ref');
  // An ISO 11649 reference is `RF`, two check digits, and what the payee chose.
  const bare = references.map((reference) => bareSymbol(reference.replace(/^RF\d\d/, '')));
  return (
    labelledSymbol([...endToEnd, ...references, ...notes, ...others]) ||
    (bare.find(Boolean) ?? symbolInTexts([...endToEnd, ...notes]))
  );
}

/** The best first. Slovenská sporiteľňa gives the payer only as the account's name. */
const PAYER_NAMES = [
  'Dbtr/Nm',
  'Dbtr/Pty/Nm',
  'DbtrAcct/Nm',
  'UltmtDbtr/Nm',
  'UltmtDbtr/Pty/Nm',
  'InitgPty/Nm',
  'InitgPty/Pty/Nm',
];

type Particulars = Pick<Movement, 'symbol' | 'payer' | 'payerAccount' | 'message'>;

function particularsOf(details: XmlElement | undefined, entryNote: string): Particulars {
  const notes = [
    textsAt(details, 'RmtInf/Ustrd').join(' '),
    textAt(details, 'AddtlTxInf'),
    entryNote,
  ];
  const [parties] = elementsAt(details, 'RltdPties');
  return {
    symbol: symbolOf(details, notes),
    payer: tidy(textAt(parties, ...PAYER_NAMES)),
    payerAccount: tidy(textAt(parties, 'DbtrAcct/Id/IBAN', 'DbtrAcct/Id/Othr/Id')),
    message: tidy(notes.find(Boolean)),
  };
}

function shareOf(details: XmlElement, whole: Movement): Minor | undefined {
  const amount = ['Amt', 'AmtDtls/TxAmt/Amt', 'AmtDtls/CntrValAmt/Amt', 'AmtDtls/InstdAmt/Amt']
    .flatMap((path) => elementsAt(details, path))
    .find(({ attributes }) => attributes.Ccy === whole.currency);
  const text = cleanText(amount?.text ?? '');
  if (!/^\d{1,9}(\.\d*)?$/.test(text)) return undefined;
  const direction = textAt(details, 'CdtDbtInd');
  const isDebit = direction ? direction === 'DBIT' : whole.amount < 0;
  return isDebit ? -parseDecimal(text) : parseDecimal(text);
}

/** A batch whose parts do not add up to what was booked stays whole, for a person to look at. */
function splitBatch(whole: Movement, batch: XmlElement[]): Movement[] {
  const shares = batch.map((details) => shareOf(details, whole)).filter(isPresent);
  if (shares.length < batch.length || sum(shares) !== whole.amount) {
    return [{ ...whole, symbol: '' }];
  }
  return batch.map((details, index) => ({
    ...whole,
    ...particularsOf(details, ''),
    amount: shares[index] ?? 0,
    reference: tidy(textAt(details, 'Refs/AcctSvcrRef')) || whole.reference,
  }));
}

function recordOf(entry: XmlElement): FileRecord<'Amt' | 'Ccy' | 'CdtDbtInd' | 'BookgDt'> {
  const texts = {
    Amt: textAt(entry, 'Amt'),
    Ccy: elementsAt(entry, 'Amt')[0]?.attributes.Ccy ?? '',
    CdtDbtInd: textAt(entry, 'CdtDbtInd'),
    BookgDt: textAt(entry, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm'),
  };
  return new FileRecord(
    entry.line,
    (field) => texts[field],
    (field) => field,
  );
}

/** The payments of one `Ntry`. An entry that is not booked yet has none. */
export function readEntry(entry: XmlElement, findings: Findings): Movement[] {
  if (!['', 'BOOK'].includes(textAt(entry, 'Sts'))) {
    findings.warn('bank.pending');
    return [];
  }
  const record = recordOf(entry);
  const size = Math.abs(record.require('Amt', parseDecimal) ?? 0);
  const day = record.require('BookgDt', parseBookingDay) ?? '';
  const direction = textAt(entry, 'CdtDbtInd');
  if (!['CRDT', 'DBIT'].includes(direction)) {
    record.refuse('CdtDbtInd', { key: 'admin-bank.row.direction', values: { value: direction } });
  }
  const currency = record.require('Ccy', (code) => parseCurrency(code, findings));
  if (!record.passes(findings) || !currency) return [];

  const batch = elementsAt(entry, 'NtryDtls/TxDtls');
  const only = batch.length === 1 ? batch[0] : undefined;
  const whole: Movement = {
    ...particularsOf(only, textAt(entry, 'AddtlNtryInf')),
    day,
    amount: direction === 'DBIT' ? -size : size,
    currency,
    reference: tidy(textAt(entry, 'AcctSvcrRef') || textAt(only, 'Refs/AcctSvcrRef')),
    isReversal: ['true', '1'].includes(textAt(entry, 'RvslInd')),
  };
  return batch.length > 1 ? splitBatch(whole, batch) : [whole];
}
