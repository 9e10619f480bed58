import { z } from 'zod';
import { integer } from '../../../common/fields';
import { iban } from '../../../common/iban';
import { orEmpty, secretSetting, setting, urlSetting } from '../../../common/settings';

const swift = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{6}[A-Z\d]{2}([A-Z\d]{3})?$/, 'fields.format');

export const paymentsSettings = {
  'bank.iban': setting(orEmpty(iban()), ''),
  'bank.swift': setting(orEmpty(swift), ''),
  /** Without it, crowns are paid to the account above. */
  'bank.iban_czk': setting(orEmpty(iban()), ''),
  'bank.swift_czk': setting(orEmpty(swift), ''),
  'fio.token': secretSetting(),
  'fio.token_czk': secretSetting(),
  'fio.url': urlSetting('https://fioapi.fio.cz/v1/rest'),
  'payments.card_reminder_hours': setting(integer(1, 720), 1),
  'payments.card_expiry_hours': setting(integer(1, 720), 24),
  'payments.transfer_reminder_days': setting(integer(1, 90), 3),
  'payments.transfer_expiry_days': setting(integer(1, 90), 7),
  'payments.invoice_reminder_days': setting(integer(1, 90), 3),
  'payments.invoice_repeat_days': setting(integer(1, 90), 7),
  'orders.delivered_after_days': setting(integer(1, 90), 7),
};
