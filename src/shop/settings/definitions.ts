import type { Setting } from './definition';
import { pricingSettings } from './groups/pricing';
import { shopSettings } from './groups/shop';
import { checkoutSettings } from './groups/checkout';
import { analyticsSettings } from './groups/analytics';
import { shippingSettings } from './groups/shipping';
import { paymentsSettings } from './groups/payments';

export const SETTINGS = {
  ...shopSettings,
  ...pricingSettings,
  ...checkoutSettings,
  ...analyticsSettings,
  ...shippingSettings,
  ...paymentsSettings,
};

export type SettingKey = keyof typeof SETTINGS;

export type Settings = {
  readonly [Key in SettingKey]: (typeof SETTINGS)[Key] extends Setting<infer Value> ? Value : never;
};

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(SETTINGS, key);
}
