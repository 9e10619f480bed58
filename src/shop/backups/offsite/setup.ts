/** Name a bucket, download a key, and show that the key was saved: only then do copies begin. */
import { type Refusal, conflict, invalidFields } from '../../../common/refusal';
import { type KeyFile, generateKeyPair } from '../../../formats/backup';
import type { Bucket } from '../../../platform/environment';
import { type Platform, transact } from '../../../platform/platform';
import { BucketFailure, bucketStorage } from '../../../platform/storage-s3';
import { randomToken, sha256 } from '../../../platform/tokens';
import { clearMark, setMark } from '../marks';
import { requestBackup } from '../schedule';
import { OFFSITE, type Offsite, bucketOf, findOffsite } from './records';

const FAULTS: [reason: RegExp, field: string, phrase: string][] = [
  [/InvalidAccessKeyId/, 'accessKeyId', 'unknownKey'],
  [/SignatureDoesNotMatch/, 'secretPassword', 'wrongSecret'],
  [/AuthorizationHeaderMalformed|Redirect/, 'region', 'wrongRegion'],
  [/HTTP 40[13]/, 'accessKeyId', 'denied'],
  [/NoSuchBucket/, 'url', 'noBucket'],
];

function refusalOf({ reason }: BucketFailure): Refusal {
  const [, field = 'url', phrase = 'unusable'] = FAULTS.find(([rule]) => rule.test(reason)) ?? [];
  const key = `admin-backups.offsite.faults.${phrase}`;
  return invalidFields({ [field]: { key, values: { reason } } });
}

/** Does once all that copying needs: write, read, list and delete. */
export async function tryBucket({ env }: Platform, bucket: Bucket): Promise<void> {
  if (env.bucket && `${bucket.url}/`.startsWith(`${env.bucket.url}/`))
    throw invalidFields({ url: 'admin-backups.offsite.faults.sameBucket' });
  const files = bucketStorage(bucket, { timeoutMs: 4000 });
  const token = randomToken();
  const key = `jarmok-trial/${token}`;
  try {
    await files.write(key, Buffer.from(token));
    try {
      let isListed = false;
      for await (const file of files.list('jarmok-trial')) isListed ||= file.key === key;
      if (!isListed || String(await files.read(key)) !== token)
        throw new BucketFailure('it does not give back what was written');
    } finally {
      await files.remove(key);
    }
  } catch (error) {
    throw error instanceof BucketFailure ? refusalOf(error) : error;
  }
}

export async function draftOffsite(platform: Platform, bucket: Bucket): Promise<void> {
  await platform
    .db(OFFSITE)
    .insert({
      stage: 'draft',
      url: bucket.url,
      region: bucket.region,
      access_key_id: bucket.accessKeyId,
      secret_access_key: bucket.secretAccessKey,
      recipient: '',
      former_recipients: '[]',
      created_at: platform.clock.now(),
    })
    .onConflict('stage')
    .merge();
}

async function requireDraft(platform: Platform): Promise<Offsite> {
  const draft = await findOffsite(platform, 'draft');
  if (!draft) throw conflict('no_bucket', 'admin-backups.offsite.faults.noDraft');
  return draft;
}

/** Six digits that stand only in the key's file. */
function codeOf(recipient: string): string {
  return String(parseInt(sha256(`code ${recipient}`).slice(0, 8), 16) % 1e6).padStart(6, '0');
}

/** Keeps only the public half. Asked again, it makes another key in place of this one. */
export async function issueKey(platform: Platform): Promise<KeyFile & { code: string }> {
  const draft = await requireDraft(platform);
  const pair = await generateKeyPair();
  await platform.db(OFFSITE).where({ stage: 'draft' }).update({ recipient: pair.recipient });
  return { ...pair, bucket: bucketOf(draft), code: codeOf(pair.recipient) };
}

export async function confirmKey(platform: Platform, code: string): Promise<void> {
  await transact(platform, async (platform) => {
    const { db, clock } = platform;
    const draft = await requireDraft(platform);
    if (!draft.recipient || code.replace(/\D/g, '') !== codeOf(draft.recipient))
      throw invalidFields({ code: 'admin-backups.offsite.faults.wrongCode' });
    const before = await findOffsite(platform, 'active');
    // A paused one's copies may be those of the shop that this one was restored from.
    const isOwn = before?.url === draft.url && !before.is_paused;
    const former = isOwn ? [...before.former_recipients, before.recipient] : [];
    await db(OFFSITE).where({ stage: 'active' }).delete();
    await db(OFFSITE).update({
      stage: 'active',
      former_recipients: JSON.stringify(former),
      created_at: clock.now(),
    });
    await clearMark(platform, 'copiedByOwner');
    await requestBackup(platform);
  });
}

/** The copies stay in the bucket, and the key goes on opening them. */
export async function forgetOffsite({ db }: Platform, stage: Offsite['stage']): Promise<void> {
  await db(OFFSITE).where({ stage }).delete();
}

export function leaveCopyingToOwner(platform: Platform): Promise<void> {
  return setMark(platform, 'copiedByOwner', platform.clock.now());
}
