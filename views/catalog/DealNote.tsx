import { Fragment, type ReactElement } from 'react';
import { formatDate } from '../../src/common/dates';
import type { Offer } from '../../src/shop/catalog';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';

interface DealProps {
  deal: NonNullable<Offer['deal']>;
}

export function DealCategories({ deal: { categories } }: DealProps): ReactElement | null {
  const { t, href } = useLocale();
  if (categories.length === 0) return null;
  return (
    <>
      {` ${t('catalog.deal.chooseFrom')} `}
      {categories.map(({ name, slug }, index) => (
        <Fragment key={slug}>
          {index > 0 && ', '}
          <a href={href(`/${slug}`)}>{name}</a>
        </Fragment>
      ))}
    </>
  );
}

export function DealNote({ deal }: DealProps): ReactElement {
  const { t } = useLocale();
  return (
    <p className="product-notes">
      <Icon name="gift" className="toned accent" /> <strong>{t('catalog.deal.badge')}:</strong>{' '}
      {t('catalog.deal.rule')}
      {deal.endsOn && ` ${t('catalog.deal.until', { date: formatDate(deal.endsOn) })}`}
      <DealCategories deal={deal} />
    </p>
  );
}
