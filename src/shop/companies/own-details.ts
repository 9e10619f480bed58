import { type CompanyNumbers, soundCompanyNumbers } from '../../common/company-numbers';
import type { Translate } from '../../common/phrases';
import type { SettingKey, Settings } from '../settings';

/** The shop's own numbers. One that was stored malformed counts as missing. */
export function ownCompanyNumbers(settings: Settings): CompanyNumbers {
  const stored = {
    companyNumber: settings['company.number'],
    companyTaxNumber: settings['company.tax_number'],
    companyVat: settings['company.vat_number'],
  };
  return soundCompanyNumbers(stored, 'sk');
}

/** The settings without which no invoice may be issued. SK-VAT § 74, Commercial Code § 3a. */
export function missingLegalDetails(settings: Settings): SettingKey[] {
  const { companyNumber, companyTaxNumber, companyVat } = ownCompanyNumbers(settings);
  const texts = ['company.name', 'company.street', 'company.town', 'company.zip'] as const;
  const missing: SettingKey[] = texts.filter((key) => !settings[key]);
  if (!companyNumber) missing.push('company.number');
  if (settings['company.tax_number'] && !companyTaxNumber) missing.push('company.tax_number');
  if (settings['vat.payer'] && !companyVat) missing.push('company.vat_number');
  return missing;
}

/** As their fields are labelled in the back office. */
export function nameDetails(t: Translate, keys: SettingKey[]): string {
  return keys.map((key) => t(`admin-settings.label.${key}`)).join(', ');
}
