import type { Language } from '../../common/markets';
import type { Translate } from '../../common/phrases';
import { escapeHtml } from '../../common/text';
import { translator } from '../../platform/translations';
import { companyTown } from '../settings';
import type { Shop } from '../shop';

export const PLACEHOLDERS = [
  'shop.name',
  'shop.url',
  'shop.email',
  'shop.phone',
  'company.name',
  'company.address',
  'company.number',
  'company.details',
] as const;

type Placeholder = (typeof PLACEHOLDERS)[number];

/** Plain text. A detail that the law requires and the settings lack shows as a gap to fill. */
function readDetails({ settings, env }: Shop, t: Translate): Record<Placeholder, string> {
  const orGap = (value: string): string => value || t('content.details.missing');
  const town = companyTown(settings);
  const address = orGap([settings['company.street'], town].filter(Boolean).join(', '));
  const name = settings['company.name'] || settings['shop.name'];
  const lines: [label: string, value: string][] = [
    ['seat', address],
    ['number', orGap(settings['company.number'])],
    ['taxNumber', settings['company.tax_number']],
    ['vatNumber', settings['company.vat_number']],
    ['register', orGap(settings['company.register'])],
    ['email', settings['shop.email']],
    ['phone', orGap(settings['shop.phone'])],
  ];
  const labelled = lines
    .filter(([, value]) => value)
    .map(([label, value]) => `${t(`content.details.${label}`)}: ${value}`);
  return {
    'shop.name': settings['shop.name'],
    'shop.url': env.baseUrl,
    'shop.email': settings['shop.email'],
    'shop.phone': orGap(settings['shop.phone']),
    'company.name': name,
    'company.address': address,
    'company.number': orGap(settings['company.number']),
    'company.details': [name, ...labelled].join('\n'),
  };
}

/** Tags are passed over, so a setting can only ever become text. */
export function fillPlaceholders(shop: Shop, html: string, language: Language): string {
  const details: Record<string, string | undefined> = readDetails(shop, translator(language));
  return html.replace(/<[^>]*>|\{(\w+\.\w+)\}/g, (match, name: string | undefined) => {
    const value = name && details[name];
    return value === undefined ? match : escapeHtml(value).replaceAll('\n', '<br />');
  });
}
