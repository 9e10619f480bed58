import type { ReactElement } from 'react';
import { formatDate } from '../../src/common/dates';
import { withQuery } from '../../src/common/paths';
import { STREAMS_PATH, statusOf, streamPath } from '../../src/common/streams';
import { shorten } from '../../src/common/text';
import type { Stream } from '../../src/shop/streams';
import { EmptyState } from '../../src/ui/EmptyState';
import { Icon } from '../../src/ui/Icon';
import { Pager } from '../../src/ui/Pager';
import { useLocale } from '../../src/ui/locale';
import { StatusBadge } from './StatusBadge';

const SUMMARY_LENGTH = 200;

interface StreamListProps {
  streams: Stream[];
  page: number;
  pageCount: number;
}

export function StreamListPage({ streams, page, pageCount }: StreamListProps): ReactElement {
  const { t, href } = useLocale();
  const hrefOf = (number: number): string =>
    href(withQuery(STREAMS_PATH, { page: number > 1 ? number : undefined }));
  return (
    <div className="container page stack">
      <h1>{t('streams.title')}</h1>
      <p className="muted">{t('streams.about')}</p>
      {streams.length === 0 && <EmptyState icon="video" title={t('streams.status.waiting')} />}
      {streams.map((stream) => (
        <article key={stream.id} className="card row stream-card">
          <span className="empty-icon">
            <Icon name={stream.started_at === null ? 'clock' : 'play'} />
          </span>
          <div className="stack tight">
            <p className="row">
              <StatusBadge status={statusOf(stream)} />
              {stream.started_at !== null && (
                <small className="muted">{formatDate(stream.started_at)}</small>
              )}
            </p>
            <h2>
              <a href={href(streamPath(stream.id))}>{stream.name}</a>
            </h2>
            <p className="muted">{shorten(stream.description, SUMMARY_LENGTH)}</p>
          </div>
        </article>
      ))}
      <Pager page={page} pageCount={pageCount} hrefOf={hrefOf} />
    </div>
  );
}
