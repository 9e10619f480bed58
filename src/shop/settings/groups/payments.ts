import { z } from 'zod';
import { iban } from '../../../common/iban';
import { orEmpty, setting } from '../definition';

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
};
