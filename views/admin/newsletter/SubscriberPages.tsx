import type { ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { ConsentRecord, Subscriber } from '../../../src/shop/newsletter';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, AdminList, PageHead, Panel } from '../core';

export const SUBSCRIBERS = '/admin/subscribers';

const SOURCE_TEXTS = ['admin-newsletter.sources'];

/** An import may name a source of its own. */
function useSourceName(): (source: string) => string {
  const texts = useLocale().selectTexts?.(SOURCE_TEXTS);
  return (source) => texts?.[`admin-newsletter.sources.${source}`] ?? source;
}

function StateBadge({ subscriber }: { subscriber: Subscriber }): ReactElement {
  const { t } = useLocale();
  if (!subscriber.is_subscribed) return <Badge>{t('admin-newsletter.isOff')}</Badge>;
  return <Badge tone="success">{t('admin-newsletter.isOn')}</Badge>;
}

function ConsentHistory({ records }: { records: ConsentRecord[] }): ReactElement[] {
  const { t } = useLocale();
  const sourceName = useSourceName();
  return records.toReversed().map((record, index) => (
    <Panel key={index} title={t(`admin-newsletter.${record.is_given ? 'given' : 'withdrawn'}`)}>
      {record.text && <q>{record.text}</q>}
      <Facts
        facts={[
          { label: t('admin-newsletter.source'), value: sourceName(record.source) },
          record.asked_at !== null && {
            label: t('admin-newsletter.askedAt'),
            value: formatDateTime(record.asked_at),
          },
          {
            label: t(`admin-newsletter.${record.asked_at === null ? 'time' : 'confirmedAt'}`),
            value: formatDateTime(record.created_at),
          },
        ]}
      />
    </Panel>
  ));
}

export function SubscribersPage(props: {
  query: ListQuery;
  list: Paged<Subscriber>;
  erased: ConsentRecord[];
}): ReactElement {
  const { t, href } = useLocale();
  const sourceName = useSourceName();
  const title = t('admin.nav.subscribers');
  const tabs = [
    { value: '', label: t('admin-newsletter.subscribed') },
    { value: 'left', label: t('admin-newsletter.left') },
  ];
  return (
    <>
      <PageHead title={title}>
        <LinkButton icon="settings" href={href('/admin/settings/newsletter')}>
          {t('admin.nav.settings')}
        </LinkButton>
        <LinkButton icon="download" href={href(`${SUBSCRIBERS}/export.csv`)}>
          {t('admin-newsletter.export')}
        </LinkButton>
      </PageHead>
      <div className="stack">
        <ConsentHistory records={props.erased} />
        <AdminList
          query={props.query}
          list={props.list}
          path={SUBSCRIBERS}
          caption={title}
          searchHint={t('admin-newsletter.email')}
          tabs={props.query.search ? undefined : { name: 'state', label: title, options: tabs }}
          empty={{ icon: 'mail', title: t('admin-newsletter.empty') }}
          columns={[
            {
              title: t('admin-newsletter.email'),
              sort: 'email',
              cell: (row) => <a href={href(`${SUBSCRIBERS}/${row.id}`)}>{row.email}</a>,
            },
            { title: t('admin-newsletter.state'), cell: (row) => <StateBadge subscriber={row} /> },
            {
              title: t('admin-newsletter.since'),
              sort: 'changed',
              cell: (row) => formatDate(row.changed_at),
            },
            { title: t('admin-newsletter.source'), cell: (row) => sourceName(row.source) },
          ]}
        />
      </div>
    </>
  );
}

export function SubscriberPage(props: {
  subscriber: Subscriber;
  records: ConsentRecord[];
}): ReactElement {
  const { t } = useLocale();
  const { subscriber } = props;
  const path = `${SUBSCRIBERS}/${subscriber.id}`;
  return (
    <div className="stack record">
      <PageHead
        title={subscriber.email}
        back={SUBSCRIBERS}
        badges={<StateBadge subscriber={subscriber} />}
      >
        {subscriber.is_subscribed && (
          <ActionButton
            action={`${path}/unsubscribe`}
            confirm={t('admin-newsletter.confirmUnsubscribe')}
          >
            {t('admin-newsletter.unsubscribe')}
          </ActionButton>
        )}
        <ActionButton
          action={`${path}/erase`}
          look="danger"
          icon="trash-2"
          confirm={t('admin-newsletter.confirmErase')}
        >
          {t('admin-newsletter.erase')}
        </ActionButton>
      </PageHead>
      <ConsentHistory records={props.records} />
    </div>
  );
}
