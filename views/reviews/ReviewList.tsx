import type { ReactElement } from 'react';
import { dayOf, formatDate } from '../../src/common/dates';
import { productPath } from '../../src/common/paths';
import { describeSource } from '../../src/common/review-sources';
import type { Offer } from '../../src/shop/catalog';
import type { Review } from '../../src/shop/reviews';
import { Badge } from '../../src/ui/Badge';
import { EmptyState } from '../../src/ui/EmptyState';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { ReadMore } from './ReadMore';
import { Stars } from './Stars';

interface ReviewListProps {
  reviews: Review[];
  /** A review of one of these products links to it. */
  products?: Offer[];
}

function Points({ review, side }: { review: Review; side: 'pros' | 'cons' }): ReactElement | null {
  const { t } = useLocale();
  const points = review[side].split('\n').filter((point) => point.trim());
  if (points.length === 0) return null;
  const isFor = side === 'pros';
  return (
    <ul className="review-points bare-list" aria-label={t(`reviews.${side}`)}>
      {points.map((point, index) => (
        <li key={index} className={isFor ? 'success' : 'danger'} lang={review.language}>
          <Icon name={isFor ? 'plus' : 'minus'} className="toned" />
          {point}
        </li>
      ))}
    </ul>
  );
}

function Author({ review }: { review: Review }): ReactElement {
  const { t } = useLocale();
  const name = review.name || t('reviews.nameless');
  return (
    <div className="row">
      <span className="review-avatar" aria-hidden="true">
        {review.avatar ? <Image picture={review.avatar} alt="" width={44} /> : [...name][0]}
      </span>
      <p className="review-author">
        <strong>{name}</strong>
        <small className="row muted">
          {review.rating !== null && <Stars rating={review.rating} />}
          <time dateTime={dayOf(review.createdAt)}>{formatDate(review.createdAt)}</time>
        </small>
      </p>
      {review.isVerified && <Badge tone="success">{t('reviews.verified')}</Badge>}
      {review.source && <Badge>{describeSource(t, review.source)}</Badge>}
    </div>
  );
}

function ReviewCard({ review, product }: { review: Review; product?: Offer }): ReactElement {
  const { t, href } = useLocale();
  return (
    <li className="review card stack tight">
      <Author review={review} />
      {review.text && <ReadMore text={review.text} lang={review.language} />}
      <Points review={review} side="pros" />
      <Points review={review} side="cons" />
      {review.recommends !== null && (
        <small className="muted">
          <Icon name={review.recommends ? 'thumbs-up' : 'thumbs-down'} />{' '}
          {review.recommends ? t('reviews.recommends') : t('reviews.advisesAgainst')}
        </small>
      )}
      {product && (
        <a className="review-product" href={href(productPath(product))}>
          {product.picture && (
            <Image picture={product.picture} alt="" width={56} className="thumb" />
          )}
          {product.name}
        </a>
      )}
    </li>
  );
}

/** Show `ReviewNotice` with it: the law asks for one wherever reviews are shown. */
export function ReviewList({ reviews, products = [] }: ReviewListProps): ReactElement {
  const { t } = useLocale();
  if (reviews.length === 0) return <EmptyState icon="star" title={t('reviews.empty')} />;
  return (
    <ul className="stack bare-list">
      {reviews.map((review) => (
        <ReviewCard
          key={review.id}
          review={review}
          product={products.find((product) => product.id === review.productId)}
        />
      ))}
    </ul>
  );
}

/** Consumer protection act 108/2024 § 11(6): say whether and how reviewers are checked. */
export function ReviewNotice({ hasImported }: { hasImported?: boolean }): ReactElement {
  const { t } = useLocale();
  return (
    <p className="review-notice muted">
      <small>
        <strong>{t('reviews.notice.title')}</strong> {t('reviews.notice.text')}
        {hasImported && ` ${t('reviews.notice.imported')}`}
      </small>
    </p>
  );
}
