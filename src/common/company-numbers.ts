/** IČO, DIČ and IČ DPH, wherever they are typed or imported. A malformed one gives nothing. */
import type { Country } from './markets';
import type { Phrase, Translate } from './phrases';

export interface CompanyNumbers {
  /** IČO */
  companyNumber: string;
  /** DIČ, which a Slovak business has even when it pays no VAT. Left out when there is none. */
  companyTaxNumber?: string;
  /** IČ DPH in Slovakia, DIČ in Czechia */
  companyVat: string;
}

/** In the order in which a document names them. */
const COMPANY_NUMBER_KEYS = ['companyNumber', 'companyTaxNumber', 'companyVat'] as const;

const LOCAL_VAT_NUMBER = /^(SK\d{10}|CZ\d{8,10})$/;
const OTHER_VAT_NUMBER =
  /^(AT|BE|BG|CY|DE|DK|EE|EL|ES|FI|FR|HR|HU|IE|IT|LT|LU|LV|MT|NL|PL|PT|RO|SE|SI|XI)(?=.*\d\d)[\dA-Z+*]{2,12}$/;

/** People paste a number with its label, and group its digits as they like. */
function compact(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s.:-]/g, '')
    .replace(/^(I[CČ]DPH|DI[CČ]|I[CČ]O?)/, '');
}

/** Eight digits in both countries. Older numbers have six, and spreadsheets drop the zeros. */
export function normalizeCompanyNumber(text: string): string | undefined {
  const digits = compact(text);
  return /^\d{6,8}$/.test(digits) && Number(digits) > 0 ? digits.padStart(8, '0') : undefined;
}

/** Bare Slovak digits are a DIČ: adding `SK` would declare their holder a VAT payer. */
export function normalizeVatNumber(text: string, country?: Country): string | undefined {
  const number = compact(text);
  if (country === 'cz' && /^\d{8,10}$/.test(number)) return `CZ${number}`;
  return LOCAL_VAT_NUMBER.test(number) || OTHER_VAT_NUMBER.test(number) ? number : undefined;
}

/** Ten digits in Slovakia. A Czech one has its prefix, whether or not its holder pays VAT. */
export function normalizeTaxNumber(text: string, country: Country): string | undefined {
  const number = normalizeVatNumber(text, country) ?? compact(text);
  if (number.startsWith('CZ')) return LOCAL_VAT_NUMBER.test(number) ? number : undefined;
  return /^(?:SK)?(\d{10})$/.exec(number)?.[1];
}

/** An empty DIČ is left out, so that addresses with the same content are stored alike. */
export function companyNumbersOf(number: string, tax: string, vat: string): CompanyNumbers {
  return { companyNumber: number, ...(tax && { companyTaxNumber: tax }), companyVat: vat };
}

/** What is usable of numbers that no form has checked. A DIČ may stand in the VAT number's place. */
export function soundCompanyNumbers(written: CompanyNumbers, country: Country): CompanyNumbers {
  const { companyNumber, companyTaxNumber = '', companyVat } = written;
  const vat = normalizeVatNumber(companyVat, country);
  const misplaced = vat ? undefined : normalizeTaxNumber(companyVat, country);
  return companyNumbersOf(
    normalizeCompanyNumber(companyNumber) ?? '',
    normalizeTaxNumber(companyTaxNumber, country) ?? misplaced ?? '',
    vat ?? '',
  );
}

/** Some real numbers fail it, so it is a reason to look again and never one to refuse. */
export function failsCheckDigit(number: string): boolean {
  const [, eight] = /^(?:CZ)?(\d{8})$/.exec(number) ?? [];
  if (eight) {
    const weighed = [...eight.slice(0, 7)].reduce(
      (total, digit, index) => total + Number(digit) * (8 - index),
      0,
    );
    return (11 - (weighed % 11)) % 10 !== Number(eight[7]);
  }
  const [, ten] = /^(?:SK|CZ)?(\d{10})$/.exec(number) ?? [];
  return ten !== undefined && Number(ten) % 11 !== 0;
}

/** The warning about the numbers that fail their check digit, if any does. */
export function checkDigitWarning(numbers: Partial<CompanyNumbers>): Phrase | undefined {
  const failing = COMPANY_NUMBER_KEYS.map((key) => numbers[key] ?? '').filter(failsCheckDigit);
  if (failing.length === 0) return undefined;
  return { key: 'companies.doubtful', values: { numbers: failing.join(', ') } };
}

/** Each number that is there, with its label. */
export function companyNumberLines(t: Translate, numbers: CompanyNumbers): string[] {
  return COMPANY_NUMBER_KEYS.filter((key) => numbers[key]).map(
    (key) => `${t(`cart.form.${key}`)}: ${numbers[key]}`,
  );
}
