import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FeedState } from '../../../src/shop/feeds';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { type Column, Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead } from '../core';
import { CARRIERS_PATH, CATEGORIES_PATH, FEEDS_PATH, omissionsPath } from './paths';

interface FeedRow {
  name: string;
  address: string;
  hasReport: boolean;
  smallPictures: number;
  /** Only a published feed has one. */
  state?: FeedState;
}

const NOTHING = '–';

function FeedName({ name, address, state }: FeedRow): ReactElement {
  const { t } = useLocale();
  return (
    <div>
      <strong>{t(`admin-feeds.feed.${name}`)}</strong>
      <br />
      <small className="feed-address muted">
        {state ? <a href={address}>{address}</a> : address}
      </small>
    </div>
  );
}

function FeedActions({ name, state }: FeedRow): ReactElement {
  const { t } = useLocale();
  return (
    <div className="feed-actions">
      <ActionButton
        action={`${FEEDS_PATH}/${name}/publish`}
        fields={state ? {} : { published: 1 }}
        size="small"
        icon={state ? 'eye-off' : 'eye'}
      >
        {t(state ? 'admin-feeds.withdraw' : 'admin-feeds.publish')}
      </ActionButton>
      {state && (
        <ActionButton
          action={`${FEEDS_PATH}/${name}/build`}
          size="small"
          look="quiet"
          icon="refresh-cw"
          label={t('admin-feeds.rebuild')}
        />
      )}
    </div>
  );
}

function useColumns(): Column<FeedRow>[] {
  const { t, href } = useLocale();
  return [
    { title: t('admin-feeds.address'), cell: (row) => <FeedName {...row} /> },
    {
      title: t('admin-feeds.state'),
      cell: ({ state }) => (
        <Badge tone={state ? 'success' : 'neutral'}>
          {t(state ? 'admin-feeds.published' : 'admin-feeds.unpublished')}
        </Badge>
      ),
    },
    {
      title: t('admin-feeds.builtAt'),
      cell: ({ state }) => {
        if (!state) return NOTHING;
        return state.built_at ? formatDateTime(state.built_at) : t('admin-feeds.building');
      },
    },
    {
      title: t('admin-feeds.items'),
      isNumeric: true,
      cell: ({ state }) => (state?.built_at ? state.item_count : NOTHING),
    },
    {
      title: t('admin-feeds.omitted'),
      isNumeric: true,
      cell: ({ name, state, hasReport }) =>
        state?.built_at && hasReport ? (
          <a href={href(omissionsPath(name))}>
            {t('admin-feeds.products', { count: state.omitted_count })}
          </a>
        ) : (
          NOTHING
        ),
    },
    { title: t('admin-feeds.actions'), cell: (row) => <FeedActions {...row} /> },
  ];
}

export function FeedsPage({ feeds }: { feeds: FeedRow[] }): ReactElement {
  const { t, href } = useLocale();
  const columns = useColumns();
  return (
    <>
      <PageHead title={t('admin.nav.feeds')}>
        <LinkButton icon="folder" href={href(CATEGORIES_PATH)}>
          {t('admin-feeds.categories')}
        </LinkButton>
        <LinkButton icon="truck" href={href(CARRIERS_PATH)}>
          {t('admin-feeds.carriers')}
        </LinkButton>
      </PageHead>
      <p className="muted">{t('admin-feeds.intro')}</p>
      {feeds
        .filter(({ state, smallPictures }) => state && smallPictures > 0)
        .map(({ name, smallPictures }) => (
          <Alert key={name} tone="warning">
            <a href={href(`${omissionsPath(name)}?reason=smallPicture`)}>
              {t('admin-feeds.small.notice', {
                feed: t(`admin-feeds.feed.${name}`),
                total: smallPictures,
              })}
            </a>
          </Alert>
        ))}
      <div className="card list-card">
        <Table caption={t('admin.nav.feeds')} columns={columns} rows={feeds} />
      </div>
    </>
  );
}
