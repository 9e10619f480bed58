import { formatDate } from '../../common/dates';
import type { LetterBlock } from '../../common/letters';
import { unique } from '../../common/lists';
import { trackerPath } from '../../common/paths';
import { translator } from '../../platform/translations';
import { publicUrl, queueLetter, subjectOf } from '../mail';
import { type Order, isBeforeDispatch, mailWithinRation } from '../orders';
import { companyTown } from '../settings';
import type { Shop } from '../shop';
import { describeClaim, describeOutcome, describeWithdrawal } from './describe';
import type { Case, Claim, Register, Withdrawal } from './types';

const paragraph = (text: string): LetterBlock => ({ kind: 'paragraph', text });

/** The order's own address always gets a copy, so nobody can redirect its refund unseen. */
async function mailBuyer(
  shop: Shop,
  order: Order,
  record: Case & { email?: string },
  headingKey: string,
  blocks: LetterBlock[],
): Promise<void> {
  const { language } = record;
  const t = translator(language);
  const url = publicUrl(shop, language, trackerPath(order.reference));
  const head = {
    ...subjectOf(language, headingKey, { number: order.number }),
    heading: t(headingKey),
  };
  const button: LetterBlock = { kind: 'button', text: t('claims.toOrder'), url };
  for (const to of unique([record.email, order.email])) {
    if (!to) continue;
    const letter = { to, language, ...head, blocks: [...blocks, button] };
    await mailWithinRation(shop, order, () => queueLetter(shop, letter));
  }
}

/** Act 108/2024 § 20a(5): the content, the date and the time, on a durable medium. */
export async function mailWithdrawalReceipt(
  shop: Shop,
  order: Order,
  withdrawal: Withdrawal,
): Promise<void> {
  const t = translator(withdrawal.language);
  await mailBuyer(shop, order, withdrawal, 'claims.withdrawal.received', [
    paragraph(t('claims.withdrawal.statement')),
    { kind: 'rows', rows: describeWithdrawal(withdrawal.language, order, withdrawal) },
    ...withdrawalAdvice(shop, order, withdrawal, withdrawal.language).map(paragraph),
  ]);
}

/** What happens next. */
export function withdrawalAdvice(
  { settings }: Shop,
  order: Order,
  withdrawal: Withdrawal,
  language: Case['language'],
): string[] {
  const t = translator(language);
  if (withdrawal.is_late) return [t('claims.withdrawal.late')];
  const town = companyTown(settings);
  const parts = [
    settings['company.name'] || settings['shop.name'],
    settings['company.street'],
    town,
  ];
  const address = parts.filter(Boolean).join(', ');
  const sendBack = order.sent_at === null ? [] : [t('claims.withdrawal.sendBack', { address })];
  const held =
    order.company !== null && isBeforeDispatch(order) ? [t('claims.withdrawal.held')] : [];
  return [...held, ...sendBack, t('claims.withdrawal.money')];
}

/** Slovak civil code § 622 and § 623: the deadline, and the choice between repair and replacement. */
export function claimAdvice(order: Order, claim: Claim, language: Case['language']): string[] {
  const t = translator(language);
  const rights = order.delivery_address.country === 'sk' ? [t('claims.claim.repairRight')] : [];
  return [t('claims.claim.deadline', { day: formatDate(claim.deadline) }), ...rights];
}

export async function mailClaimReceipt(shop: Shop, order: Order, claim: Claim): Promise<void> {
  await mailBuyer(shop, order, claim, 'claims.claim.received', [
    ...claimAdvice(order, claim, claim.language).map(paragraph),
    { kind: 'rows', rows: describeClaim(claim.language, order, claim) },
  ]);
}

export async function mailOutcome(
  shop: Shop,
  order: Order,
  register: Register,
  record: Case,
): Promise<void> {
  const t = translator(record.language);
  await mailBuyer(shop, order, record, `claims.closed.${register}`, [
    paragraph(t('claims.closed.intro', { day: formatDate(record.created_at) })),
    { kind: 'rows', rows: describeOutcome(record.language, order, record) },
  ]);
}
