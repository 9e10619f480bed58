import { isPresent, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { found } from '../../common/refusal';
import type { Shop } from '../shop';
import { loadAttachments } from './attachments';
import { loadGuideCards, loadGuideIndex } from './cards';
import type { Attachment, GuideCard, UnlockSource, UnlockTarget } from './types';

function keyOf(
  accountId: number,
  target: UnlockTarget,
): { account_id: number; guide_id?: number; attachment_id?: number } {
  return 'guideId' in target
    ? { account_id: accountId, guide_id: target.guideId }
    : { account_id: accountId, attachment_id: target.attachmentId };
}

/** Says whether it is new: the same source grants a thing once. */
export async function grantUnlock(
  { db, clock }: Shop,
  accountId: number,
  target: UnlockTarget,
  source: UnlockSource,
): Promise<boolean> {
  const targetRow =
    'guideId' in target
      ? db('guides').where({ id: target.guideId }).first('id')
      : db('attachments').where({ id: target.attachmentId }).first('id');
  found(await targetRow);
  const added = await db('unlocks')
    .insert({ ...keyOf(accountId, target), source, created_at: clock.now() })
    .onConflict()
    .ignore()
    .returning('id');
  return added.length > 0;
}

/** Takes back what one source granted, or without a source what all of them did. */
export async function revokeUnlock(
  { db }: Shop,
  accountId: number,
  target: UnlockTarget,
  source?: UnlockSource,
): Promise<void> {
  await db('unlocks')
    .where({ ...keyOf(accountId, target), ...(source && { source }) })
    .delete();
}

/** An unlocked guide brings its attachments with it. A guest has unlocked nothing. */
export async function hasUnlocked(
  { db }: Shop,
  accountId: number | undefined,
  target: UnlockTarget,
): Promise<boolean> {
  if (accountId === undefined) return false;
  const query = db('unlocks').where(keyOf(accountId, target));
  if ('attachmentId' in target) {
    const guideIds = db('guide_attachments')
      .where({ attachment_id: target.attachmentId })
      .select('guide_id');
    query.orWhere((or) => or.where({ account_id: accountId }).whereIn('guide_id', guideIds));
  }
  return Boolean(await query.first('id'));
}

/** It belongs to a published guide without a lock, or the account has unlocked it. */
export async function mayDownload(
  shop: Shop,
  accountId: number | undefined,
  attachmentId: number,
): Promise<boolean> {
  const guideIds = await shop
    .db('guide_attachments')
    .where({ attachment_id: attachmentId })
    .pluck('guide_id');
  const published = await loadGuideCards(shop, DEFAULT_LANGUAGE, guideIds);
  const isOpen = published.some((guide) => guide.obtainMode === null);
  return isOpen || hasUnlocked(shop, accountId, { attachmentId });
}

/** The last unlocked first, with those that are no longer published. */
export async function listUnlockedGuides(
  shop: Shop,
  language: Language,
  accountId: number,
): Promise<GuideCard[]> {
  const ids = await shop
    .db('unlocks')
    .where({ account_id: accountId })
    .whereNotNull('guide_id')
    .orderBy('id', 'desc')
    .pluck('guide_id');
  const index = await loadGuideIndex(shop, language);
  return unique(ids)
    .map((id) => index.get(id)?.card)
    .filter(isPresent);
}

/** The last unlocked first, with those of unlocked guides. */
export async function listUnlockedAttachments(
  shop: Shop,
  accountId: number,
): Promise<Attachment[]> {
  const rows = await shop
    .db('unlocks as u')
    .leftJoin('guide_attachments as a', 'a.guide_id', 'u.guide_id')
    .where({ account_id: accountId })
    .orderByRaw('u.id desc, a.position')
    .select<{ id: number | null }[]>(
      shop.db.raw('coalesce(u.attachment_id, a.attachment_id) as id'),
    );
  return loadAttachments(shop, unique(rows.map((row) => row.id).filter(isPresent)));
}
