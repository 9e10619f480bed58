import { checkDigitWarning } from '../../common/company-numbers';
import { dayOf } from '../../common/dates';
import { formatIban } from '../../common/iban';
import type { Translate } from '../../common/phrases';
import { bicOf } from '../../formats/qr';
import { hasPublicAddress } from '../../platform/environment';
import { fetchCrownRates } from '../../providers/ecb';
import { FioFailure } from '../../providers/fio';
import { GATEWAYS, GatewayRefusal } from '../../providers/gateways';
import { ServiceFailure } from '../../providers/http';
import { type BankFeed, listFeeds, readFioPeriod } from '../bank';
import { missingLegalDetails, nameDetails, ownCompanyNumbers } from '../companies';
import { hasWaitingDocuments } from '../invoices';
import { isSetUp } from '../settings';
import type { Shop } from '../shop';
import { type Check, type Result, checkUnused, fault, ok, untried, warning } from './check';

async function checkCompany(shop: Shop, t: Translate): Promise<Result[]> {
  const missing = nameDetails(t, missingLegalDetails(shop.settings));
  if (missing) {
    const isSelling = hasPublicAddress(shop.env) || (await hasWaitingDocuments(shop));
    return [(isSelling ? fault : warning)('companyMissing', { missing })];
  }
  const doubt = checkDigitWarning(ownCompanyNumbers(shop.settings));
  return [doubt ? warning('companyDigit', doubt.values) : ok('company')];
}

async function checkGateway(
  { settings }: Shop,
  descriptor: (typeof GATEWAYS)[number],
): Promise<Result[]> {
  if (!isSetUp(settings, descriptor)) return checkUnused(settings, descriptor);
  const gateway = descriptor.open(settings);
  try {
    await gateway.verify?.();
  } catch (error) {
    if (!(error instanceof GatewayRefusal)) throw error;
    return [fault(`${descriptor.name}Refused`, { cause: error.message })];
  }
  const warnings = (descriptor.warnings?.(settings) ?? []).map((name) => warning(name));
  return [gateway.isTest ? warning('gatewayTest') : ok('keys'), ...warnings];
}

function checkAccount({ settings }: Shop): Result[] {
  const iban = settings['bank.iban'];
  return iban && !settings['bank.swift'] && !bicOf(iban) ? [warning('bicMissing')] : [];
}

async function checkFioAccount(shop: Shop, setting: BankFeed['setting']): Promise<Result[]> {
  const { settings, clock } = shop;
  const feed = (await listFeeds(shop)).find((each) => each.setting === setting);
  if (!feed) return [];
  const today = dayOf(clock.now());
  try {
    const { account } = await readFioPeriod(shop, feed, today, today);
    const iban = formatIban(account);
    const isPaidTo =
      !account || [settings['bank.iban'], settings['bank.iban_czk']].includes(account);
    return [isPaidTo ? ok('keys') : fault('fioAccount', { iban })];
  } catch (error) {
    if (!(error instanceof FioFailure)) throw error;
    // While Fio may not be asked, the last reading of the statement speaks for the token.
    const trouble = error.trouble === 'tooSoon' ? feed.trouble : error.trouble;
    if (trouble === 'token') return [fault('fioToken')];
    if (error.trouble === 'tooSoon') return [untried('fioTooSoon')];
    throw error;
  }
}

async function checkRates({ settings }: Shop): Promise<Result[]> {
  if (!settings['invoices.ecb_url'] || settings['shop.demo']) return [];
  try {
    await fetchCrownRates(settings['invoices.ecb_url']);
    return [ok('answers')];
  } catch (error) {
    if (!(error instanceof ServiceFailure)) throw error;
    return [warning('rates', { cause: error.message })];
  }
}

const BANK = '/admin/settings/bank';

export const MONEY_CHECKS: Check[] = [
  { subject: 'company', path: '/admin/settings/company', run: checkCompany },
  ...GATEWAYS.map((gateway): Check => ({
    subject: gateway.name,
    path: '/admin/settings/gateways',
    run: (shop) => checkGateway(shop, gateway),
  })),
  { subject: 'account', path: BANK, run: checkAccount },
  { subject: 'fio', path: BANK, run: (shop) => checkFioAccount(shop, 'fio.token') },
  { subject: 'fioCzk', path: BANK, run: (shop) => checkFioAccount(shop, 'fio.token_czk') },
  { subject: 'rates', run: checkRates },
];
