import { z } from 'zod';
import { email, optionalText, requiredText } from '../../../common/fields';
import { jsonSetting, orEmpty, setting, switchSetting } from '../definition';

const picture = z.object({ file: z.string(), width: z.number(), height: z.number() });

export const shopSettings = {
  'shop.name': setting(requiredText(60), ''),
  'shop.tagline': setting(optionalText(160), ''),
  'shop.email': setting(email(), ''),
  'shop.phone': setting(optionalText(30), ''),
  'shop.logo': jsonSetting(picture.nullable(), null),
  'shop.accent': setting(z.string().regex(/^#[0-9a-f]{6}$/i, 'fields.color'), '#be185d'),
  'shop.demo': switchSetting(false),
  'mail.from': setting(orEmpty(email()), ''),
  'company.name': setting(optionalText(), ''),
  'company.street': setting(optionalText(), ''),
  'company.town': setting(optionalText(), ''),
  'company.zip': setting(optionalText(10), ''),
  'company.number': setting(optionalText(20), ''),
  'company.tax_number': setting(optionalText(20), ''),
  'company.vat_number': setting(optionalText(20), ''),
  'company.register': setting(optionalText(300), ''),
};
