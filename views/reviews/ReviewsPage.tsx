import type { ReactElement } from 'react';
import { productPath } from '../../src/common/paths';
import type { Offer } from '../../src/shop/catalog';
import type { Review, ReviewSummary } from '../../src/shop/reviews';
import { Breadcrumb } from '../../src/ui/Breadcrumb';
import { PagedList, pagedListsAt } from '../../src/ui/PagedList';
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
  const hrefOf = (number: number): string => href(reviewsPath(product?.id, number));
  return (
    <div
      className="container page stack"
      {...pagedListsAt(pageCount > 1 ? hrefOf(page) : undefined)}
    >
      <Breadcrumb trail={[...above, { name: t('reviews.title'), path: reviewsPath() }]} />
      <h1>{title}</h1>
      <PagedList id="recenzie">
        <ReviewBoard {...board}>
          <Pager page={page} pageCount={pageCount} hrefOf={hrefOf} />
        </ReviewBoard>
      </PagedList>
      {board.summary.count === 0 && <ReviewNotice />}
    </div>
  );
}
