import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import {
  ADMIN_STREAMS_PATH,
  CHAPTER_TYPE,
  statusOf,
  streamPath,
} from '../../../src/common/streams';
import { formatPlayTime } from '../../../src/common/video';
import type { Chapter, Stream, StreamMessage } from '../../../src/shop/streams';
import { LinkButton } from '../../../src/ui/Button';
import { EmptyState } from '../../../src/ui/EmptyState';
import { Pager } from '../../../src/ui/Pager';
import { Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { StatusBadge } from '../../streams/StatusBadge';
import { ActionButton, PageHead, Panel } from '../core';

interface AudienceProps {
  stream: Stream;
  messages: Paged<StreamMessage>;
  query: ListQuery;
}

export function Audience({ stream, messages, query }: AudienceProps): ReactElement {
  const { t, href } = useLocale();
  const counts = { viewers: stream.count_user, likes: stream.count_like };
  return (
    <Panel title={t('admin-streams.messages')} hint={t('admin-streams.counts', counts)}>
      {messages.total === 0 && (
        <EmptyState icon="message-circle" title={t('admin-streams.noMessages')} />
      )}
      {messages.items.map(({ id, name, email, text, created_at: sentAt }) => (
        <div key={id} className="stream-message">
          <strong>{name}</strong>{' '}
          <small className="muted">{`${email} · ${formatDateTime(sentAt)}`}</small>
          <p>{text}</p>
        </div>
      ))}
      <Pager
        page={query.offset / query.limit + 1}
        pageCount={Math.ceil(messages.total / query.limit)}
        hrefOf={(page) => href(`${ADMIN_STREAMS_PATH}/${stream.id}?page=${page}`)}
      />
    </Panel>
  );
}

function ChapterPanel({ stream, chapters }: { stream: Stream; chapters: Chapter[] }): ReactElement {
  const { t, href } = useLocale();
  const path = `${ADMIN_STREAMS_PATH}/${stream.id}/chapters`;
  function showTime({ id, timestamp }: Chapter): ReactElement | string {
    if (timestamp !== null) return formatPlayTime(timestamp);
    if (!stream.live) return t('admin-streams.prepared');
    return (
      <ActionButton action={`${path}/${id}/push`} look="primary" size="small" icon="send">
        {t('admin-streams.push')}
      </ActionButton>
    );
  }
  return (
    <Panel title={t('admin-streams.chapters')} hint={t('admin-streams.chaptersHint')}>
      {chapters.length > 0 && (
        <Table
          caption={t('admin-streams.chapters')}
          rows={chapters}
          columns={[
            {
              title: t('admin-streams.name'),
              cell: ({ id, title }) => <a href={href(`${path}/${id}`)}>{title}</a>,
            },
            { title: t('admin-streams.kind'), cell: ({ type }) => t(`admin-streams.type.${type}`) },
            { title: t('admin-streams.time'), cell: showTime },
          ]}
        />
      )}
      <nav className="row" aria-label={t('admin-streams.newChapter')}>
        {Object.values(CHAPTER_TYPE).map((type) => (
          <LinkButton key={type} size="small" icon="plus" href={href(`${path}/new?type=${type}`)}>
            {t(`admin-streams.type.${type}`)}
          </LinkButton>
        ))}
      </nav>
    </Panel>
  );
}

export function StreamConsole(props: AudienceProps & { chapters: Chapter[] }): ReactElement {
  const { t, href } = useLocale();
  const { stream } = props;
  const path = `${ADMIN_STREAMS_PATH}/${stream.id}`;
  const status = statusOf(stream);
  return (
    <>
      <PageHead
        title={stream.name}
        back={ADMIN_STREAMS_PATH}
        badges={<StatusBadge status={status} />}
      >
        {stream.visible && (
          <LinkButton icon="external-link" href={href(streamPath(stream.id))}>
            {t('admin-streams.view')}
          </LinkButton>
        )}
        <LinkButton icon="pencil" href={href(`${path}/edit`)}>
          {t('admin-streams.edit')}
        </LinkButton>
        {status === 'waiting' && (
          <ActionButton
            action={`${path}/start`}
            look="primary"
            icon="play"
            confirm={t('admin-streams.confirmStart')}
          >
            {t('admin-streams.start')}
          </ActionButton>
        )}
        {status === 'live' && (
          <ActionButton
            action={`${path}/end`}
            look="danger"
            confirm={t('admin-streams.confirmEnd')}
          >
            {t('admin-streams.end')}
          </ActionButton>
        )}
      </PageHead>
      <div className="stream-console">
        <ChapterPanel {...props} />
        <div data-script="admin/streams/messages">
          <Audience {...props} />
        </div>
      </div>
    </>
  );
}
