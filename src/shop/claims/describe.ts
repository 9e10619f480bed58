/** The content of a case, which the buyer's page, the mail and the back office all show alike. */
import { buyerName } from '../../common/addresses';
import { formatDate, formatDateTime } from '../../common/dates';
import { formatIban } from '../../common/iban';
import type { LetterRow } from '../../common/letters';
import type { Language } from '../../common/markets';
import { formatLine } from '../../common/measures';
import { formatMoney } from '../../common/money';
import { translator } from '../../platform/translations';
import { type Order, awaitsCollection } from '../orders';
import type { Case, Claim, Withdrawal } from './types';

export type Declaration = Pick<Withdrawal, 'name' | 'email' | 'items' | 'note' | 'iban'>;

function labelRows(language: Language, values: Record<string, string>): LetterRow[] {
  const t = translator(language);
  return Object.entries(values)
    .filter(([, value]) => value)
    .map(([name, value]) => ({ label: t(`claims.fact.${name}`), value }));
}

export function describeWithdrawal(
  language: Language,
  order: Order,
  withdrawal: Declaration & { created_at?: number },
): LetterRow[] {
  return labelRows(language, {
    sent: withdrawal.created_at ? formatDateTime(withdrawal.created_at) : '',
    order: String(order.number),
    name: withdrawal.name,
    email: withdrawal.email,
    goods: withdrawal.items.map((item) => formatLine(item, language)).join('\n'),
    reason: withdrawal.note,
    iban: formatIban(withdrawal.iban),
  });
}

export function describeClaim(language: Language, order: Order, claim: Claim): LetterRow[] {
  return labelRows(language, {
    sent: formatDateTime(claim.created_at),
    order: String(order.number),
    name: buyerName(order.billing_address),
    email: order.email,
    phone: order.phone,
    type: claim.type_name,
    fault: claim.note,
    remedy: translator(language)(`claims.outcome.${claim.remedy ?? 'agreed'}`),
    iban: formatIban(claim.iban),
    deadline: formatDate(claim.deadline),
  });
}

function refundLabel(order: Order): string {
  const isUncollected = order.fulfilment === 'returned' && order.paid === 0;
  if (isUncollected || awaitsCollection(order)) return 'refundIfPaid';
  return order.refund_due === 0 && order.refunded > 0 ? 'refunded' : 'refund';
}

/** Nothing while it is open. */
export function describeOutcome(language: Language, order: Order, record: Case): LetterRow[] {
  if (record.closed_at === null) return [];
  return labelRows(language, {
    closed: formatDate(record.closed_at),
    outcome: translator(language)(`claims.outcome.${record.outcome}`),
    answer: record.answer,
    [refundLabel(order)]:
      record.refund > 0 ? formatMoney(record.refund, order.currency, language) : '',
  });
}
