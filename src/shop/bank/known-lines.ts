import type { Shop } from '../shop';
import type { BankLine, NewLine } from './types';

/** A Slovak or Czech IBAN ends in the ten digits that `19-2000145399/0800` has before its slash. */
function accountDigits(account: string): string {
  const [number = ''] = account.replace(/\s/g, '').split('/');
  return /\d{1,10}$/.exec(number)?.[0].replace(/^0+/, '') ?? '';
}

function differ(one: string, other: string): boolean {
  return one !== '' && other !== '' && one !== other;
}

/** Of two lines with one day, amount and currency. */
function mayBeSame(stored: BankLine, line: NewLine): boolean {
  if (differ(stored.iban, line.iban) || differ(stored.symbol, line.symbol)) return false;
  const isSameFormat = stored.format === line.format;
  if (isSameFormat && differ(stored.reference, line.reference)) return false;
  if (stored.symbol && line.symbol) return true;
  const [one, other] = [accountDigits(stored.payer_account), accountDigits(line.payer_account)];
  if (stored.symbol === line.symbol) return !differ(one, other);
  // One format may lack the field in which the other has the symbol.
  return !isSameFormat && one !== '' && one === other;
}

/**
 * The stored line that is this same movement. No id is common to a bank's formats, so lines are
 * compared by what they say. `isTaken` tells those that the file has accounted for already, which is
 * why its second identical payment is a new one.
 */
export async function findKnownLine(
  { db }: Shop,
  line: NewLine,
  isTaken: (id: number) => boolean,
): Promise<BankLine | undefined> {
  const { day, amount, currency, symbol } = line;
  const query = db('bank_lines').where({ day, amount, currency }).orderBy('id');
  if (symbol) void query.whereIn('symbol', [symbol, '']);
  const candidates = (await query.select()).filter(
    (stored) => !isTaken(stored.id) && mayBeSame(stored, line),
  );
  const alike = candidates.filter((stored) => stored.symbol === symbol);
  return alike.find(({ reference }) => reference === line.reference) ?? alike[0] ?? candidates[0];
}
