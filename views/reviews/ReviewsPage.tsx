import type { ReactElement } from 'react';
import { productPath } from '../../src/common/paths';
import type { Offer } from '../../src/shop/catalog';
import type { Review, ReviewSummary } from '../../src/shop/reviews';
import { Breadcrumb } from '../../src/ui/Breadcrumb';
import { Pager } from '../../src/ui/Pager';
import { useLocale } from '../../src/ui/locale';
import { ReviewBoard } from './ReviewBoard';
import { ReviewNotice } from './ReviewList';
import { reviewsPath } from './paths';

interface ReviewsPageProps {
  title: string;
  /** The one product whose reviews are listed. */
  product?: Offer;
  products: Offer[];
  summary: ReviewSummary;
  reviews: Review[];
  page: number;
  pageCount: number;
}

export function ReviewsPage(props: ReviewsPageProps): ReactElement {
  const { title, product, page, pageCount, ...board } = props;
  const { t, href } = useLocale();
  const above = product ? [{ name: product.name, path: productPath(product) }] : [];
  return (
    <div className="container page stack">
      <Breadcrumb trail={[...above, { name: t('reviews.title'), path: reviewsPath() }]} />
      <h1>{title}</h1>
      <ReviewBoard {...board}>
        <Pager
          page={page}
          pageCount={pageCount}
          hrefOf={(number) => href(reviewsPath(product?.id, number))}
        />
      </ReviewBoard>
      {board.summary.count === 0 && <ReviewNotice />}
    </div>
  );
}
