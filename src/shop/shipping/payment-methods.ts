import { PAYMENT } from '../../common/delivery';
import { type Currency, type Minor, toMinor } from '../../common/money';
import type { Settings } from '../settings';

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

export type GatewayName = 'comgate' | 'stripe' | 'test';

/** The gateways that have their credentials. The pretend one exists only in a demo shop. */
export function configuredGateways(settings: Settings): GatewayName[] {
  const names: GatewayName[] = [];
  if (settings['comgate.merchant'] && settings['comgate.secret']) names.push('comgate');
  if (settings['stripe.secret_key']) names.push('stripe');
  if (settings['shop.demo']) names.push('test');
  return names;
}

function gatewayPayments(settings: Settings): number[] {
  const gateways = configuredGateways(settings);
  if (gateways.length === 0) return [];
  const lends =
    gateways.includes('test') || (gateways.includes('comgate') && settings['comgate.instalments']);
  return [PAYMENT.online, PAYMENT.card, ...(lends ? [PAYMENT.instalments] : [])];
}

/** The methods that the shop is set up to take, in the order in which it offers them. */
export function configuredPayments(settings: Settings, currency: Currency): number[] {
  return [
    ...gatewayPayments(settings),
    ...(bankAccountFor(settings, currency) ? [PAYMENT.transfer] : []),
    PAYMENT.cashOnDelivery,
  ];
}

export function paymentFee(settings: Settings, currency: Currency, payment: number | null): Minor {
  if (payment !== PAYMENT.cashOnDelivery) return 0;
  return toMinor(settings[currency === 'EUR' ? 'shipping.cod_fee_eur' : 'shipping.cod_fee_czk']);
}
