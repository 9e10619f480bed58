import type { Setting } from '../../common/settings';
import { pricingSettings } from './groups/pricing';
import { shopSettings } from './groups/shop';
import { checkoutSettings } from './groups/checkout';
import { analyticsSettings } from './groups/analytics';
import { shippingSettings } from './groups/shipping';
import { paymentsSettings } from './groups/payments';
import { invoicesSettings } from './groups/invoices';
import { gatewaysSettings } from './groups/gateways';
import { branchesSettings } from './groups/branches';
import { companiesSettings } from './groups/companies';
import { securitySettings } from './groups/security';
import { loyaltySettings } from './groups/loyalty';
import { carriersSettings } from './groups/carriers';
import { stockSettings } from './groups/stock';
import { reviewsSettings } from './groups/reviews';

export const SETTINGS = {
  ...shopSettings,
  ...pricingSettings,
  ...checkoutSettings,
  ...analyticsSettings,
  ...shippingSettings,
  ...paymentsSettings,
  ...invoicesSettings,
  ...gatewaysSettings,
  ...branchesSettings,
  ...companiesSettings,
  ...securitySettings,
  ...loyaltySettings,
  ...carriersSettings,
  ...stockSettings,
  ...reviewsSettings,
};

export type SettingKey = keyof typeof SETTINGS;

export type Settings = {
  readonly [Key in SettingKey]: (typeof SETTINGS)[Key] extends Setting<infer Value> ? Value : never;
};

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(SETTINGS, key);
}
