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

/** The methods that the shop is set up to take, in the order in which it offers them. */
export function configuredPayments(settings: Settings, currency: Currency): number[] {
  return [
    ...(bankAccountFor(settings, currency) ? [PAYMENT.transfer] : []),
    PAYMENT.cashOnDelivery,
  ];
}

export function paymentFee(settings: Settings, currency: Currency, payment: number | null): Minor {
  if (payment !== PAYMENT.cashOnDelivery) return 0;
  return toMinor(settings[currency === 'EUR' ? 'shipping.cod_fee_eur' : 'shipping.cod_fee_czk']);
}
