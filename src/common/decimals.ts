import type { Language } from './markets';

/** Of the shop's languages, only English writes a point. Text that is no number stays as it is. */
export function withDecimalMark(text: string, language: Language): string {
  return text.replace(/^(-?\d+)[.,](\d+)$/, language === 'en' ? '$1.$2' : '$1,$2');
}
