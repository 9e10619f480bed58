import type { ReactElement } from 'react';
import { Badge } from '../../src/ui/Badge';
import { Button, StandInLink } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { FILTER_DRAWER, FILTER_FORM, type ListingView } from './listing-view';

function LayoutSwitch(): ReactElement {
  const { t } = useLocale();
  return (
    <div className="layout-switch needs-js">
      <Button
        type="button"
        look="quiet"
        icon="layout-grid"
        label={t('catalog.list.grid')}
        value="grid"
        aria-pressed="true"
      />
      <Button
        type="button"
        look="quiet"
        icon="list"
        label={t('catalog.list.rows')}
        value="list"
        aria-pressed="false"
      />
    </div>
  );
}

export function ListingToolbar({ listing }: { listing: ListingView }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="row listing-tools">
      <div className="listing-search" data-part="search" data-typed="">
        <input
          type="search"
          name="q"
          form={FILTER_FORM}
          defaultValue={listing.text}
          maxLength={listing.longestSearch}
          placeholder={t('catalog.list.search')}
          aria-label={t('catalog.list.search')}
          autoComplete="off"
        />
        <Button look="quiet" icon="search" label={t('catalog.list.find')} form={FILTER_FORM} />
      </div>
      <Button
        type="button"
        icon="sliders-horizontal"
        className="filter-opener"
        popoverTarget={FILTER_DRAWER}
      >
        {t('catalog.filter.title')}
        <span className="contents" data-part="badge">
          {listing.tags.length > 0 && <Badge tone="accent">{listing.tags.length}</Badge>}
        </span>
      </Button>
      <StandInLink icon="sliders-horizontal" href={`#${FILTER_DRAWER}`}>
        {t('catalog.filter.title')}
      </StandInLink>
      <select
        name="sort"
        autoComplete="off"
        form={FILTER_FORM}
        defaultValue={listing.sort}
        aria-label={t('catalog.sort.label')}
        data-part="sort"
        data-typed=""
      >
        {listing.sorts.map((sort) => (
          <option key={sort} value={sort}>
            {t(`catalog.sort.${sort}`)}
          </option>
        ))}
      </select>
      <Button className="without-js" form={FILTER_FORM}>
        {t('catalog.sort.apply')}
      </Button>
      <LayoutSwitch />
    </div>
  );
}
