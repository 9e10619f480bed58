import { z } from 'zod';
import { companyNumber, taxNumber, vatNumber } from '../../../common/company-fields';
import { email, optionalText, requiredText } from '../../../common/fields';
import { LANGUAGES } from '../../../common/markets';
import { jsonSetting, orEmpty, setting, switchSetting } from '../../../common/settings';

export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'fields.color');

export const picture = z.object({ file: z.string(), width: z.number(), height: z.number() });

/** No query: the mail library reads options from it, among them a program to run. */
const smtpUrl = z
  .string()
  .trim()
  .max(2000)
  .refine(
    (url) => /^smtps?:\/\/[^\s/?#]+\/?$/.test(url) && URL.canParse(url),
    'admin-settings.mail.badUrl',
  );

export const shopSettings = {
  'shop.name': setting(requiredText(60), ''),
  'shop.tagline': setting(optionalText(160), ''),
  'shop.tagline_cs': setting(optionalText(160), ''),
  'shop.tagline_en': setting(optionalText(160), ''),
  'shop.tagline_de': setting(optionalText(160), ''),
  'shop.tagline_ro': setting(optionalText(160), ''),
  'shop.tagline_hu': setting(optionalText(160), ''),
  'shop.email': setting(email(), ''),
  'shop.phone': setting(optionalText(30), ''),
  'shop.logo': jsonSetting(picture.nullable(), null),
  'shop.accent': setting(color, '#be185d'),
  'shop.demo': switchSetting(false),
  'contact.form': switchSetting(false),
  'mail.from': setting(orEmpty(email()), ''),
  /** How the owner hears of new orders. */
  'mail.new_orders': setting(z.enum(['each', 'daily', 'none'], 'fields.choice'), 'each'),
  /** Used when SMTP_URL is not set. */
  'mail.smtp_url': { ...setting(orEmpty(smtpUrl), ''), isSecret: true },
  /** The EU's notice of the legal guarantee, as uploaded for each language. */
  'guarantee.artwork': jsonSetting(z.partialRecord(z.enum(LANGUAGES), picture), {}),
  'company.name': setting(optionalText(), ''),
  'company.street': setting(optionalText(), ''),
  'company.town': setting(optionalText(), ''),
  'company.zip': setting(optionalText(10), ''),
  'company.number': setting(companyNumber(), ''),
  'company.tax_number': setting(taxNumber('sk'), ''),
  'company.vat_number': setting(vatNumber('sk'), ''),
  'company.register': setting(optionalText(300), ''),
};
