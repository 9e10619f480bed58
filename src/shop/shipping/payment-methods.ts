import { PAYMENT, isCash } from '../../common/delivery';
import { type Currency, type Minor, toMinor } from '../../common/money';
import { GATEWAYS, type GatewayOffer } from '../../providers/gateways';
import { type Settings, isSetUp } from '../settings';

export interface BankAccount {
  iban: string;
  swift: string;
}

export function bankAccountFor(settings: Settings, currency: Currency): BankAccount | undefined {
  if (currency === 'CZK' && settings['bank.iban_czk']) {
    return { iban: settings['bank.iban_czk'], swift: settings['bank.swift_czk'] };
  }
  return settings['bank.iban']
    ? { iban: settings['bank.iban'], swift: settings['bank.swift'] }
    : undefined;
}

export interface GatewayChoice extends GatewayOffer {
  gateway: string;
}

export const DEMO_CHOICE: GatewayChoice = { key: 'test', gateway: 'test', method: 'any' };

/** What the configured gateways offer. The pretend one exists only in a demo shop. */
export function configuredChoices(settings: Settings): GatewayChoice[] {
  const choices = GATEWAYS.filter((gateway) => isSetUp(settings, gateway)).flatMap((gateway) =>
    gateway.offers
      .filter(({ switchedBy }) => !switchedBy || settings[switchedBy])
      .map((offer) => ({ ...offer, gateway: gateway.name })),
  );
  return settings['shop.demo'] ? [...choices, DEMO_CHOICE] : choices;
}

function gatewayPayments(settings: Settings): number[] {
  const choices = configuredChoices(settings);
  if (choices.length === 0) return [];
  const lends = choices.some(({ method }) => method === 'instalments' || method === 'any');
  return [PAYMENT.online, PAYMENT.card, ...(lends ? [PAYMENT.instalments] : [])];
}

/** The methods that the shop is set up to take, in the order in which it offers them. */
export function configuredPayments(
  settings: Settings,
  currency: Currency,
  hasCredit = false,
): number[] {
  const hasAccount = bankAccountFor(settings, currency) !== undefined;
  return [
    ...(hasAccount && hasCredit ? [PAYMENT.invoice] : []),
    ...gatewayPayments(settings),
    ...(hasAccount ? [PAYMENT.transfer] : []),
    PAYMENT.cashOnDelivery,
  ];
}

export function paymentFee(settings: Settings, currency: Currency, payment: number | null): Minor {
  if (payment !== PAYMENT.cashOnDelivery) return 0;
  return toMinor(settings[currency === 'EUR' ? 'shipping.cod_fee_eur' : 'shipping.cod_fee_czk']);
}

/** Cash is always rounded to the nearest coin, and any other payment if the owner wishes. */
export function isAlignedFor(settings: Settings, payment: number | undefined): boolean {
  return isCash(payment) || settings['prices.align'] === 'all';
}
