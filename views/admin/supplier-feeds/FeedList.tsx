import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { ListedFeed } from '../../../src/shop/supplier-feeds';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import { type ListColumn, RecordList, type RecordListProps } from '../core';
import { useFeedTexts } from './wording';

function FeedBadge({ feed }: { feed: ListedFeed }): ReactElement {
  const text = useFeedTexts();
  if (feed.failure) return <Badge tone="danger">{text('state.failed')}</Badge>;
  if (!feed.rules) return <Badge tone="warning">{text('state.unmapped')}</Badge>;
  if (feed.held_id) return <Badge tone="warning">{text('state.held')}</Badge>;
  return <Badge tone="success">{text('state.fine')}</Badge>;
}

export function FeedList(props: RecordListProps<ListedFeed>): ReactElement {
  const { href } = useLocale();
  const text = useFeedTexts();
  const columns: ListColumn<ListedFeed>[] = [
    {
      title: text('name'),
      sort: 'name',
      cell: ({ id, name, rules }) => (
        <a href={href(`${props.path}/${id}${rules ? '/runs' : ''}`)}>{name}</a>
      ),
    },
    { title: text('hours'), cell: ({ hours }) => text(`every.${hours}`) },
    {
      title: text('lastRun'),
      cell: ({ started_at }) => (started_at ? formatDateTime(started_at) : '–'),
    },
    { title: text('stateTitle'), cell: (feed) => <FeedBadge feed={feed} /> },
  ];
  return <RecordList {...props} icon="refresh-cw" columns={columns} />;
}
