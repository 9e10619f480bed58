/** The pages of settings by the owner's jobs. Each heading is under `admin-settings.group`. */
export const SETTING_GROUPS: Record<string, string[]> = {
  shop: ['company', 'look', 'markets', 'mail', 'guarantee'],
  prices: ['prices', 'vat', 'einvoice'],
  payments: ['bank', 'gateways', 'deadlines'],
  parcels: ['delivery', 'carriers', 'branches', 'days'],
  customers: ['loyalty', 'reviews', 'newsletter', 'analytics', 'tags'],
  signIn: ['staff', 'social'],
};
