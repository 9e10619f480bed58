import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Offer } from '../../src/shop/catalog';
import type { Review, ReviewSummary } from '../../src/shop/reviews';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import { ReviewList, ReviewNotice } from './ReviewList';
import { Stars, formatRating } from './Stars';

interface ReviewBoardProps {
  summary: ReviewSummary;
  reviews: Review[];
  products?: Offer[];
  /** The way to more reviews. */
  children?: ReactNode;
}

function Summary({ summary }: { summary: ReviewSummary }): ReactElement {
  const { t, language } = useLocale();
  return (
    <div className="review-summary card stack">
      <div className="row">
        {summary.average > 0 && (
          <strong className="review-average">{formatRating(summary.average, language)}</strong>
        )}
        <p className="review-author">
          {summary.average > 0 && <Stars rating={summary.average} />}
          <small className="muted">{t('reviews.count', { count: summary.count })}</small>
        </p>
      </div>
      <ul className="review-bars bare-list muted">
        {summary.ratings.map(({ rating, count }) => (
          <li
            key={rating}
            style={{ '--share': `${Math.round((count * 100) / summary.count)}%` } as CSSProperties}
          >
            <span role="img" aria-label={t('reviews.rating', { rating })}>
              {`${rating} ★`}
            </span>
            <i />
            <span className="numeric">{count}</span>
          </li>
        ))}
      </ul>
      {summary.recommendedPercent !== null && (
        <p>
          <Icon name="thumbs-up" className="toned accent" />{' '}
          {t('reviews.recommendedBy', { percent: summary.recommendedPercent })}
        </p>
      )}
    </div>
  );
}

/** The summary and the notice beside a list of reviews. */
export function ReviewBoard({ summary, children, ...list }: ReviewBoardProps): ReactElement {
  if (summary.count === 0) return <ReviewList {...list} />;
  return (
    <div className="review-board">
      <div className="stack">
        <Summary summary={summary} />
        <ReviewNotice hasImported={Boolean(summary.own)} />
      </div>
      <div className="stack">
        <ReviewList {...list} />
        {children}
      </div>
    </div>
  );
}
