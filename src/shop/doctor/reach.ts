/** How customers reach the shop, and how the shop reaches them. */
import { hasPublicAddress } from '../../platform/environment';
import { isWorkerAlive } from '../../platform/jobs';
import { tryMailServer } from '../../platform/mail';
import { ServiceFailure, requestService } from '../../providers/http';
import { smtpUrlOf } from '../mail';
import type { SettingKey } from '../settings';
import type { Shop } from '../shop';
import { type Check, type Result, fault, ok, untried, warning } from './check';

const MAIL_FAULTS: Record<string, string | undefined> = { EAUTH: 'mailLogin', ETLS: 'mailTls' };

/** Not `/readyz`, which writes a file to the bucket. */
async function askOwnAddress(url: string): Promise<Result> {
  try {
    const answer = await requestService(url, `${url}/healthz`, { redirect: 'manual' });
    const target = answer.headers.get('location');
    if (target)
      return fault('addressRedirects', { url, target: URL.parse(target, url)?.origin ?? target });
    const isShop = answer.status === 200 && answer.body.toString() === '{"status":"ok"}';
    return isShop ? ok('address', { url }) : fault('addressOther', { url, status: answer.status });
  } catch (error) {
    if (!(error instanceof ServiceFailure)) throw error;
    return fault('addressSilent', { cause: error.message });
  }
}

async function checkAddress({ env }: Shop): Promise<Result[]> {
  const url = env.baseUrl;
  if (hasPublicAddress(env)) {
    return [url.startsWith('https:') ? await askOwnAddress(url) : fault('addressPlain', { url })];
  }
  // A shop that is still being set up need not be running.
  const answer = await askOwnAddress(url);
  const isWrong = answer.verdict === 'fault' && answer.name !== 'addressSilent';
  return [isWrong ? answer : warning('addressLocal', { url })];
}

async function checkJobs(shop: Shop): Promise<Result[]> {
  if (await isWorkerAlive(shop)) return [ok('jobs')];
  return [(hasPublicAddress(shop.env) ? fault : warning)('jobsIdle')];
}

async function checkMail(shop: Shop): Promise<Result[]> {
  const url = smtpUrlOf(shop);
  if (!url) return [(hasPublicAddress(shop.env) ? fault : warning)('mailMissing')];
  const { host } = new URL(url);
  const code = await tryMailServer(url);
  return [code ? fault(MAIL_FAULTS[code] ?? 'mailSilent', { host, code }) : ok('mail', { host })];
}

function untriable(subject: string, name: string, keys: SettingKey[]): Check {
  return {
    subject,
    run: ({ settings }) => (keys.some((key) => settings[key]) ? [untried(name)] : []),
  };
}

export const REACH_CHECKS: Check[] = [
  { subject: 'address', run: checkAddress },
  { subject: 'jobs', run: checkJobs },
  { subject: 'mail', path: '/admin/settings/mail', run: checkMail },
  untriable('google', 'signIn', ['google.client_id']),
  untriable('facebook', 'signIn', ['facebook.app_id']),
  untriable('heureka', 'heureka', ['heureka.key_sk', 'heureka.key_cz']),
  untriable('tags', 'tags', [
    'analytics.google_tag',
    'analytics.google_ads',
    'analytics.google_manager',
    'analytics.meta_pixel',
    'analytics.heureka_sk',
    'analytics.heureka_cz',
    'analytics.seznam_sem',
  ]),
];
