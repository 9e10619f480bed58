import type { Address } from './addresses';
import { isDay } from './dates';

/** `YYYY-MM` */
export type Month = string;

export const DOCUMENT_FORMATS = ['isdoc', 'ubl'] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

const MONTH_TABLES = ['vat', 'payments', 'refunds', 'unpaid', 'gift-cards'] as const;
export type MonthTable = (typeof MONTH_TABLES)[number];

export function monthTablesOf(hasGiftCards: boolean): MonthTable[] {
  return MONTH_TABLES.filter((table) => hasGiftCards || table !== 'gift-cards');
}

export const MONTH_PARTS = ['all', 'pohoda', ...DOCUMENT_FORMATS, ...MONTH_TABLES] as const;
export type MonthPart = (typeof MONTH_PARTS)[number];

export function isMonth(text: string): boolean {
  return /^2\d{3}-\d{2}$/.test(text) && isDay(`${text}-01`);
}

/** `03/2026` */
export function formatMonth(month: Month): string {
  return month.split('-').reverse().join('/');
}

export function isBusiness(address: Address): boolean {
  const { companyName, companyNumber, companyTaxNumber, companyVat } = address;
  return Boolean(companyName || companyNumber || companyTaxNumber || companyVat);
}
