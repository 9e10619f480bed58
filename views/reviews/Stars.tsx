import type { CSSProperties, ReactElement } from 'react';
import { useLocale } from '../../src/ui/locale';

/** `4,5` or `4.5`. Of the shop's languages only English has a decimal point. */
export function formatRating(rating: number, language: string): string {
  return rating.toFixed(1).replace('.', language === 'en' ? '.' : ',');
}

export function Stars({ rating }: { rating: number }): ReactElement {
  const { t, language } = useLocale();
  const value = Number.isInteger(rating) ? rating : formatRating(rating, language);
  return (
    <span
      className="stars"
      role="img"
      aria-label={t('reviews.rating', { rating: value })}
      style={{ '--share': `${Math.round(rating * 20)}%` } as CSSProperties}
    />
  );
}
