import { type ValuesOf, settingsOf } from '../../common/settings';
import { CARRIERS } from '../../providers/carriers';
import { GATEWAYS } from '../../providers/gateways';
import { pricingSettings } from './groups/pricing';
import { shopSettings } from './groups/shop';
import { lookSettings } from './groups/look';
import { marketsSettings } from './groups/markets';
import { checkoutSettings } from './groups/checkout';
import { analyticsSettings } from './groups/analytics';
import { shippingSettings } from './groups/shipping';
import { paymentsSettings } from './groups/payments';
import { invoicesSettings } from './groups/invoices';
import { branchesSettings } from './groups/branches';
import { companiesSettings } from './groups/companies';
import { securitySettings } from './groups/security';
import { loyaltySettings } from './groups/loyalty';
import { stockSettings } from './groups/stock';
import { newsletterSettings } from './groups/newsletter';
import { reviewsSettings } from './groups/reviews';

export const SETTINGS = {
  ...shopSettings,
  ...lookSettings,
  ...marketsSettings,
  ...pricingSettings,
  ...checkoutSettings,
  ...analyticsSettings,
  ...shippingSettings,
  ...paymentsSettings,
  ...invoicesSettings,
  ...settingsOf(GATEWAYS),
  ...branchesSettings,
  ...companiesSettings,
  ...securitySettings,
  ...loyaltySettings,
  ...settingsOf(CARRIERS),
  ...stockSettings,
  ...newsletterSettings,
  ...reviewsSettings,
};

export type SettingKey = keyof typeof SETTINGS;

export type Settings = ValuesOf<typeof SETTINGS>;

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(SETTINGS, key);
}

export function settingKeysOf(service: { settings: object }): SettingKey[] {
  return Object.keys(service.settings).filter(isSettingKey);
}

export function isSetUp(settings: Settings, service: { needs: SettingKey[] }): boolean {
  return service.needs.every((key) => settings[key]);
}
