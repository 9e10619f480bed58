import { MINUTE } from '../../common/dates';
import { type JobCall, defineJob, queueStoredJob } from '../../platform/jobs';
import { removeMailFiles } from '../../platform/mail-files';
import { sha256 } from '../../platform/tokens';
import { type Shop, transact } from '../shop';
import { smtpUrlOf } from './mail-server';

const BATCH = 100;

/** How a mail is sent later: its job runs again, so that its links and figures are fresh. */
export type Resending = JobCall & {
  /** Milliseconds after which the mail would only puzzle its reader. */
  usefulFor: number;
};

export async function keepMail(
  { db, clock }: Shop,
  recipient: string,
  { job, payload, usefulFor }: Resending,
): Promise<void> {
  const json = JSON.stringify(payload);
  await db('kept_mails')
    .insert({
      fingerprint: sha256(job + json),
      recipient: recipient.toLowerCase(),
      job,
      payload: json,
      useful_until: clock.now() + usefulFor,
    })
    .onConflict('fingerprint')
    .merge(['useful_until']);
}

function releaseBatch(shop: Shop): Promise<number> {
  return transact(shop, async (shop) => {
    const mails = await shop.db('kept_mails').orderBy('id').limit(BATCH).forUpdate().select();
    for (const { id, job, payload, useful_until } of mails) {
      const isOfUse = useful_until > shop.clock.now();
      if (isOfUse) await queueStoredJob(shop, job, payload);
      await shop.db('kept_mails').where({ id }).delete();
    }
    return mails.length;
  });
}

/** Drops the kept mail that is of no more use, and queues the rest once there is a server. */
async function releaseKeptMail(shop: Shop): Promise<void> {
  const { db, clock } = shop;
  if (!(await db('kept_mails').first('id'))) return;
  if (!smtpUrlOf(shop)) {
    await db('kept_mails').where('useful_until', '<=', clock.now()).delete();
    return;
  }
  let released = BATCH;
  while (released === BATCH) released = await releaseBatch(shop);
}

export const mailReleaseJob = defineJob('mail.release', releaseKeptMail, {
  every: MINUTE,
  outward: true,
});

/** Removes the mail to these addresses that never left the server. Not in a transaction. */
export async function forgetMailTo({ db, env }: Shop, addresses: string[]): Promise<void> {
  const recipients = [...new Set(addresses.map((address) => address.toLowerCase()))];
  await db('kept_mails').whereIn('recipient', recipients).delete();
  await removeMailFiles(env.dataDir, recipients);
}
