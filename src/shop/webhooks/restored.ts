import type { Platform } from '../../platform/platform';

/**
 * The original may have sent what was waiting at the time of the backup, so that is left to the
 * owner. And a copy must not speak for the real shop, so new events wait until it is confirmed.
 */
export async function holdWebhooks({ db }: Platform): Promise<void> {
  await db('webhooks').update({ is_held: true, busy_until: null });
  const waiting = db('webhook_deliveries').where({ state: 'waiting' });
  await waiting.clone().where({ is_fleeting: true }).delete();
  await waiting.update({ state: 'failed', outcome: 'restored' });
  // In the API's lists every record now counts as changed, so each webhook starts at their ends again.
  await db('webhook_positions').delete();
}

export async function releaseWebhooks({ db }: Platform): Promise<void> {
  await db('webhooks').update({ is_held: false });
}
