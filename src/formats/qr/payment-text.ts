import type { Day } from '../../common/dates';
import { type Currency, type Minor, toMajor } from '../../common/money';
import { bicOf } from './bank-codes';

export interface QrPayment {
  iban: string;
  swift: string;
  amount: Minor;
  currency: Currency;
  /** The variable symbol. */
  symbol: string;
  recipient: string;
  note: string;
  dueOn?: Day;
}

/** Banks take ASCII only, and `*` and the tab separate the fields of the two formats. */
function plainText(text: string, length: number): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\x21-\x7e]|[*%]/g, ' ')
    .replace(/ +/g, ' ')
    .trim()
    .slice(0, length)
    .trim();
}

async function payBySquareText(payment: QrPayment): Promise<string> {
  const [{ Version }, { PaymentOptions, encode }] = await Promise.all([
    import('bysquare'),
    import('bysquare/pay'),
  ]);
  const order = {
    type: PaymentOptions.PaymentOrder,
    amount: toMajor(payment.amount),
    currencyCode: payment.currency,
    bankAccounts: [{ iban: payment.iban, bic: payment.swift || bicOf(payment.iban) }],
    beneficiary: { name: plainText(payment.recipient, 70) },
    variableSymbol: payment.symbol,
    paymentNote: plainText(payment.note, 140),
    paymentDueDate: payment.dueOn?.replaceAll('-', ''),
  };
  // Banks' apps have refused any later version. The payee's name follows the fields that 1.0.0 reads.
  return encode({ payments: [order] }, { version: Version['1.0.0'] });
}

function qrPlatbaText(payment: QrPayment): string {
  const fields = {
    ACC: [payment.iban, payment.swift].filter(Boolean).join('+'),
    AM: toMajor(payment.amount).toFixed(2),
    CC: payment.currency,
    DT: payment.dueOn?.replaceAll('-', ''),
    MSG: plainText(payment.note, 60),
    RN: plainText(payment.recipient, 35),
    'X-VS': payment.symbol,
  };
  const pairs = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}:${value}` : []));
  return ['SPD', '1.0', ...pairs].join('*').toUpperCase();
}

/** PAY by square for euros, QR Platba for crowns. */
export async function paymentQrText(payment: QrPayment): Promise<string> {
  if (!/^\d{1,10}$/.test(payment.symbol)) {
    throw new Error('A variable symbol has one to ten digits');
  }
  if (!Number.isInteger(payment.amount) || payment.amount <= 0) {
    throw new Error('A QR payment needs an amount above zero');
  }
  return payment.currency === 'CZK' ? qrPlatbaText(payment) : payBySquareText(payment);
}
