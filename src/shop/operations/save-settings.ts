import { queueJob } from '../../platform/jobs';
import { hasWaitingDocuments } from '../invoices';
import { type SettingKey, changeSettings } from '../settings';
import { type Shop, transact } from '../shop';

/** The owner's change of settings, which may be what invoices have been waiting for. */
export async function saveSettings(
  shop: Shop,
  changes: Partial<Record<SettingKey, unknown>>,
): Promise<void> {
  await transact(shop, async (shop) => {
    await changeSettings(shop, changes);
    if (await hasWaitingDocuments(shop)) await queueJob(shop, 'invoices.issue');
  });
}
