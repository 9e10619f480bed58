import { z } from 'zod';
import { BucketPage } from '../../../../views/admin/backups/BucketPage';
import { KeyPage } from '../../../../views/admin/backups/KeyPage';
import { dayOf } from '../../../common/dates';
import { optionalText, requiredText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { LONGEST_PASSWORD } from '../../../common/security';
import { type KeyFile, writeKeyFile } from '../../../formats/backup';
import {
  confirmKey,
  draftOffsite,
  forgetOffsite,
  issueKey,
  leaveCopyingToOwner,
  readOffsiteStatus,
  tryBucket,
} from '../../../shop/backups';
import type { Shop } from '../../../shop/shop';
import { type Reply, download, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage } from '../core';
import { PATH, asksPassword, confirmAdmin } from './page';

const BUCKET_PATH = `${PATH}/bucket`;
const KEY_PATH = `${PATH}/key`;
const DEFAULT_REGION = 'us-east-1';

const isBucketAddress = (url: string): boolean =>
  /^https?:\/\/[^\s@?#]+$/i.test(url) && URL.canParse(url);

/** These go into a request's header, and into a line of the key's file. */
function plain(field: z.ZodType<string>): z.ZodType<string> {
  return field.refine((text) => /^[!-~]*$/.test(text), 'admin-backups.offsite.faults.plain');
}

const currentPassword = z.string().max(LONGEST_PASSWORD).optional();

const bucketSchema = z.object({
  url: requiredText(500)
    .pipe(z.string().refine(isBucketAddress, 'admin-backups.offsite.faults.url'))
    .transform((url) => new URL(url).href.replace(/\/+$/, '')),
  region: plain(optionalText()).transform((region) => region || DEFAULT_REGION),
  accessKeyId: plain(requiredText()),
  // A field whose name holds "password" is never sent back in a refused form.
  secretPassword: plain(requiredText()),
  currentPassword,
});

async function showBucketForm(visit: Visit, state?: FormState): Promise<Reply> {
  const { active } = await readOffsiteStatus(visit.shop);
  const props = { state, formerUrl: active?.url, asksPassword: asksPassword(visit) };
  return adminPage(visit, BucketPage, props, visit.t('admin-backups.offsite.title'));
}

async function showKeyForms(visit: Visit, state?: FormState): Promise<Reply> {
  const { draft } = await readOffsiteStatus(visit.shop);
  if (!draft) {
    const notice = { phrase: 'admin-backups.offsite.faults.noDraft', tone: 'warning' } as const;
    return redirect(visit.href(PATH), state && notice);
  }
  const props = { state, url: draft.url, asksPassword: asksPassword(visit) };
  return adminPage(visit, KeyPage, props, visit.t('admin-backups.offsite.title'));
}

function downloadKey({ shop, t }: Visit, key: KeyFile & { code: string }): Reply {
  const name = `jarmok-key-${dayOf(shop.clock.now())}.txt`;
  const notes = [
    t('admin-backups.offsite.file.title', { shop: shop.settings['shop.name'] }),
    t('admin-backups.offsite.file.code', { code: key.code }),
    t('admin-backups.offsite.file.keep'),
    t('admin-backups.offsite.file.restore', { file: name }),
  ];
  const body = Buffer.from(writeKeyFile(key, notes));
  return download({ name, type: 'text/plain; charset=utf-8', body });
}

function button(name: string, act: (shop: Shop) => Promise<void>): Route[] {
  return adminForm({
    path: `${BUCKET_PATH}/${name}`,
    schema: z.object({}),
    act: ({ shop }) => act(shop),
    log: () => ({ action: `admin-backups.log.${name}`, path: PATH }),
    done: (visit) => redirect(visit.href(PATH), SAVED),
  });
}

export const offsiteRoutes: Route[] = [
  get(BUCKET_PATH, ADMIN, (visit) => showBucketForm(visit)),
  ...adminForm({
    path: BUCKET_PATH,
    runs: 'in-steps',
    schema: bucketSchema,
    async act(visit, { currentPassword, secretPassword, ...rest }) {
      const bucket = { ...rest, secretAccessKey: secretPassword };
      await confirmAdmin(visit, currentPassword);
      await tryBucket(visit.shop, bucket);
      await draftOffsite(visit.shop, bucket);
    },
    log: (_result, { url }) => ({ action: 'admin-backups.log.bucket', detail: url, path: PATH }),
    done: (visit) => redirect(visit.href(KEY_PATH)),
    refused: showBucketForm,
  }),
  get(KEY_PATH, ADMIN, (visit) => showKeyForms(visit)),
  ...adminForm({
    path: KEY_PATH,
    // The answer to a form that acts once is kept for its repeats, and this one is the key.
    runs: 'every-time',
    schema: z.object({ currentPassword }),
    async act(visit, { currentPassword }) {
      await confirmAdmin(visit, currentPassword);
      return issueKey(visit.shop);
    },
    log: () => ({ action: 'admin-backups.log.key', path: PATH }),
    done: downloadKey,
    refused: showKeyForms,
  }),
  ...adminForm({
    path: `${KEY_PATH}/confirm`,
    schema: z.object({ code: requiredText(20) }),
    act: ({ shop }, { code }) => confirmKey(shop, code),
    log: () => ({ action: 'admin-backups.log.confirm', path: PATH }),
    done: (visit) => redirect(visit.href(PATH), SAVED),
    refused: showKeyForms,
  }),
  ...button('cancel', (shop) => forgetOffsite(shop, 'draft')),
  ...button('stop', (shop) => forgetOffsite(shop, 'active')),
  ...button('own', leaveCopyingToOwner),
];
