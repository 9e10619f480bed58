import { hasPublicAddress } from '../../../platform/environment';
import { missingLegalDetails } from '../../companies';
import { smtpUrlOf } from '../../mail';
import { bankAccountFor, configuredChoices } from '../../shipping';
import type { Shop } from '../../shop';

export interface SetupStep {
  name: string;
  path: string;
  isDone: boolean;
}

function hasCompany({ settings }: Shop): boolean {
  return missingLegalDetails(settings).length === 0 && settings['shop.phone'] !== '';
}

function hasSecureAddress({ env }: Shop): boolean {
  return env.baseUrl.startsWith('https:') && hasPublicAddress(env);
}

/** What a shop needs before it can sell, done or not. */
export async function listSetupSteps(shop: Shop): Promise<SetupStep[]> {
  const { db, settings } = shop;
  const drafts = await db('static_pages').whereNotNull('kind').where({ draft: true }).pluck('id');
  const products = await db('products').where({ visible: true }).limit(1).pluck('id');
  const isPayable =
    Boolean(bankAccountFor(settings, 'EUR')) || configuredChoices(settings).length > 0;
  return [
    { name: 'company', path: '/admin/settings/company', isDone: hasCompany(shop) },
    { name: 'legal', path: '/admin/pages', isDone: drafts.length === 0 },
    { name: 'payment', path: '/admin/settings/bank', isDone: isPayable },
    { name: 'mail', path: '/admin/settings/mail', isDone: Boolean(smtpUrlOf(shop)) },
    { name: 'products', path: '/admin/products', isDone: products.length > 0 },
    { name: 'move', path: '/admin/imports/move', isDone: products.length > 0 },
    { name: 'address', path: '/admin/settings/doctor', isDone: hasSecureAddress(shop) },
    {
      name: 'guarantee',
      path: '/admin/settings/guarantee',
      isDone: Boolean(settings['guarantee.artwork'].sk),
    },
  ];
}
