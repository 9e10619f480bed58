import { checkDigitWarning } from '../../../common/company-numbers';
import { CARRIERS, type KnownCarrier } from '../../../providers/carriers';
import { GATEWAYS, callbackPath } from '../../../providers/gateways';
import { ownCompanyNumbers } from '../../../shop/companies';
import { lacksSender } from '../../../shop/dispatch';
import { E_INVOICE_SERVICE } from '../../../shop/invoices';
import { LOOK_KEYS } from '../../../shop/look';
import { ECOMAIL_SERVICE } from '../../../shop/newsletter';
import { SETTINGS, type SettingKey, settingKeysOf } from '../../../shop/settings';
import { branchLists } from './branch-lists';
import { deliveryEditor } from './delivery-editor';
import { mailTest } from './mail-test';
import { artworkEditor } from './picture-editors';
import { closedDaysEditor, vatEditor } from './row-editors';
import type { Section, Topic } from './topic';

function fieldsOf(service: { settings: object }, prefix = ''): SettingKey[] {
  return settingKeysOf(service).filter((key) => key.startsWith(prefix) && !SETTINGS[key].isAddress);
}

function carrierSection(carrier: KnownCarrier): Section {
  const { name, needs, senderSetting } = carrier;
  const section = { name, fields: fieldsOf(carrier, 'carriers.') };
  if (!senderSetting) return needs.length > 0 ? { ...section, needs } : section;
  return {
    ...section,
    needs: [...needs, senderSetting],
    faults: (settings) =>
      lacksSender(settings, name) ? { [senderSetting]: 'fields.required' } : undefined,
  };
}

export const TOPICS: Topic[] = [
  {
    name: 'company',
    icon: 'building-2',
    sections: [
      {
        name: 'shop',
        fields: ['shop.name', 'shop.tagline', 'shop.email', 'shop.phone', 'contact.form'],
      },
      {
        name: 'company',
        fields: [
          'company.name',
          'company.street',
          'company.town',
          'company.zip',
          'company.number',
          'company.tax_number',
          'company.vat_number',
          'company.register',
        ],
        warning: (settings) => checkDigitWarning(ownCompanyNumbers(settings)),
      },
      {
        name: 'taglines',
        fields: [
          'shop.tagline_cs',
          'shop.tagline_en',
          'shop.tagline_de',
          'shop.tagline_ro',
          'shop.tagline_hu',
        ],
      },
    ],
  },
  {
    name: 'look',
    icon: 'image',
    hasOwnRoutes: true,
    sections: [{ name: 'look', fields: [...LOOK_KEYS] }],
  },
  {
    name: 'markets',
    icon: 'globe',
    sections: [
      {
        name: 'countries',
        fields: ['markets.sk', 'markets.cz'],
        faults: (settings) =>
          settings['markets.sk'] || settings['markets.cz']
            ? undefined
            : { 'markets.sk': 'admin-settings.oneMarket' },
      },
      {
        name: 'languages',
        fields: ['languages.en', 'languages.de', 'languages.ro', 'languages.hu'],
      },
    ],
  },
  {
    name: 'vat',
    icon: 'receipt',
    sections: [
      { name: 'vat', fields: ['vat.payer', 'vat.oss'] },
      { name: 'rates', editor: vatEditor },
    ],
  },
  {
    name: 'einvoice',
    icon: 'send',
    sections: [{ name: 'sapi', fields: E_INVOICE_SERVICE.needs, needs: E_INVOICE_SERVICE.needs }],
  },
  {
    name: 'prices',
    icon: 'tag',
    sections: [
      {
        name: 'prices',
        fields: ['prices.czk_rate', 'prices.reduction_days', 'prices.align', 'stock.low_level'],
      },
    ],
  },
  {
    name: 'delivery',
    icon: 'truck',
    sections: [
      { name: 'delivery', editor: deliveryEditor },
      {
        name: 'fees',
        fields: ['shipping.cod_fee_eur', 'shipping.cod_fee_czk', 'shipping.default_weight_kg'],
      },
    ],
  },
  {
    name: 'days',
    icon: 'calendar',
    sections: [
      { name: 'days', fields: ['shipping.cutoff_hour'] },
      { name: 'closed', editor: closedDaysEditor },
    ],
  },
  {
    name: 'bank',
    icon: 'landmark',
    sections: [
      {
        name: 'bank',
        fields: ['bank.iban', 'bank.swift', 'bank.iban_czk', 'bank.swift_czk'],
        needs: ['bank.iban'],
      },
      { name: 'fio', fields: ['fio.token', 'fio.token_czk'] },
    ],
  },
  {
    name: 'deadlines',
    icon: 'clock',
    sections: [
      {
        name: 'deadlines',
        fields: [
          'payments.card_reminder_hours',
          'payments.card_expiry_hours',
          'payments.transfer_reminder_days',
          'payments.transfer_expiry_days',
          'payments.invoice_reminder_days',
          'payments.invoice_repeat_days',
          'orders.delivered_after_days',
        ],
      },
    ],
  },
  {
    name: 'gateways',
    icon: 'credit-card',
    sections: GATEWAYS.map((gateway) => ({
      name: gateway.name,
      fields: fieldsOf(gateway),
      needs: gateway.needs,
      callback: gateway.sendsCallbackUrl ? undefined : callbackPath(gateway.name),
    })),
  },
  {
    name: 'branches',
    icon: 'map-pin',
    extra: branchLists,
    sections: [
      {
        name: 'branches',
        fields: [
          ...CARRIERS.flatMap((carrier) => fieldsOf(carrier, 'branches.')),
          'branches.least_kept_percent',
        ],
      },
      {
        name: 'map',
        fields: ['branches.tile_url', 'branches.tile_credit', 'branches.picker_modal'],
      },
    ],
  },
  {
    name: 'social',
    icon: 'key-round',
    sections: [
      {
        name: 'google',
        fields: ['google.client_id', 'google.client_secret'],
        needs: ['google.client_id', 'google.client_secret'],
        callback: '/connect/google/check',
      },
      {
        name: 'facebook',
        fields: ['facebook.app_id', 'facebook.app_secret'],
        needs: ['facebook.app_id', 'facebook.app_secret'],
        callback: '/connect/facebook/check',
      },
    ],
  },
  {
    name: 'staff',
    icon: 'users',
    sections: [{ name: 'staff', fields: ['staff.require_second_factor'] }],
  },
  {
    name: 'loyalty',
    icon: 'coins',
    sections: [
      {
        name: 'loyalty',
        fields: ['points.registration', 'points.referral', 'points.valid_months'],
      },
    ],
  },
  {
    name: 'carriers',
    icon: 'package',
    sections: CARRIERS.map(carrierSection),
  },
  {
    name: 'reviews',
    icon: 'badge-check',
    sections: [
      { name: 'reviews', fields: ['reviews.invite_days'] },
      { name: 'heureka', fields: ['heureka.key_sk', 'heureka.key_cz', 'heureka.reviews'] },
    ],
  },
  {
    name: 'newsletter',
    icon: 'megaphone',
    sections: [
      { name: 'newsletter', fields: ['newsletter.offered'] },
      {
        name: 'cartReminder',
        fields: ['newsletter.cart_reminder', 'newsletter.cart_reminder_hours'],
      },
      { name: 'ecomail', fields: ECOMAIL_SERVICE.needs, needs: ECOMAIL_SERVICE.needs },
    ],
  },
  {
    name: 'mail',
    icon: 'mail',
    extra: mailTest,
    sections: [{ name: 'mail', fields: ['mail.from', 'mail.smtp_url', 'mail.new_orders'] }],
  },
  {
    name: 'analytics',
    icon: 'chart-column',
    sections: [
      { name: 'measuring', fields: ['analytics.google_tag', 'analytics.ask_for_sources'] },
      {
        name: 'advertising',
        fields: [
          'analytics.google_ads',
          'analytics.meta_pixel',
          'analytics.heureka_sk',
          'analytics.heureka_cz',
          'analytics.seznam_sem',
        ],
      },
    ],
  },
  // A page of its own, which only an admin opens: a container runs any script in the shop's name.
  {
    name: 'tags',
    icon: 'tag',
    sections: [
      {
        name: 'container',
        fields: ['analytics.google_manager', 'analytics.manager_hosts'],
        needs: ['analytics.google_manager'],
      },
    ],
  },
  {
    name: 'guarantee',
    icon: 'shield-check',
    sections: [{ name: 'guarantee', editor: artworkEditor }],
  },
];
