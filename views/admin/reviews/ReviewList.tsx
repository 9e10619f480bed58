import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { describeSource } from '../../../src/common/review-sources';
import type { ListedReview } from '../../../src/shop/reviews';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, RecordLink } from '../core';
import { ListPage } from '../core/ListPage';

const PATH = '/admin/reviews';
const VERDICTS = [
  { status: 'approved', icon: 'check', label: 'admin-reviews.approve' },
  { status: 'rejected', icon: 'x', label: 'admin-reviews.reject' },
] as const;

function ReviewText({ review }: { review: ListedReview }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="written">
      <p>
        <strong>{review.name || t('reviews.nameless')}</strong>{' '}
        {review.verified && <Badge tone="success">{t('admin-reviews.verified')}</Badge>}
        {review.source && <Badge>{describeSource(t, review.source)}</Badge>}
      </p>
      <p>{review.text}</p>
      {review.pros && <p className="muted">+ {review.pros}</p>}
      {review.cons && <p className="muted">− {review.cons}</p>}
    </div>
  );
}

function Verdicts({ review }: { review: ListedReview }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="row one-line">
      {VERDICTS.filter(({ status }) => status !== review.status).map(({ status, icon, label }) => (
        <ActionButton
          key={status}
          action={PATH}
          fields={{ ids: review.id, status }}
          icon={icon}
          label={t(label)}
        />
      ))}
    </div>
  );
}

export function ReviewList(props: {
  query: ListQuery;
  list: Paged<ListedReview>;
  pending: number;
}): ReactElement {
  const { t } = useLocale();
  const title = t('admin.nav.reviews');
  const options = [
    { value: '', label: t('admin-reviews.pending'), count: props.pending },
    ...VERDICTS.map(({ status }) => ({
      value: status,
      label: t(`admin-reviews.${status}`),
    })),
  ];
  const controls = VERDICTS.map(({ status, icon, label }) => (
    <Button key={status} size="small" icon={icon} name="status" value={status}>
      {t(label)}
    </Button>
  ));
  const subjectOf = ({ product_id: id, product }: ListedReview): ReactElement | string =>
    id === null ? (
      t('admin-reviews.shop')
    ) : (
      <RecordLink path="/admin/products" id={id}>
        {product}
      </RecordLink>
    );
  return (
    <ListPage
      {...props}
      path={PATH}
      caption={title}
      searchHint={t('admin-reviews.search')}
      tabs={{ name: 'status', label: t('admin.record.state'), options }}
      empty={{ icon: 'star', title: t('admin-reviews.empty') }}
      bulk={{
        action: PATH,
        idOf: (row) => row.id,
        nameOf: (row) => row.name || t('reviews.nameless'),
        controls,
      }}
      columns={[
        {
          title: t('admin-reviews.review'),
          cell: (row) => <ReviewText review={row} />,
        },
        { title: t('admin-reviews.subject'), cell: subjectOf },
        {
          title: t('admin-reviews.rating'),
          sort: 'rating',
          cell: (row) => row.rating && `${row.rating} ★`,
        },
        {
          title: t('admin-promotions.date'),
          sort: 'date',
          cell: (row) => formatDate(row.created_at),
        },
        {
          title: t('admin-reviews.verdict'),
          cell: (row) => <Verdicts review={row} />,
        },
      ]}
    />
  );
}
