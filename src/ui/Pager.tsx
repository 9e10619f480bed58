import { Fragment, type ReactElement } from 'react';
import { unique } from '../common/lists';
import { LinkButton } from './Button';
import { useLocale } from './locale';

interface PagerProps {
  page: number;
  pageCount: number;
  /** The address of a page, with the language prefix. */
  hrefOf: (page: number) => string;
}

export function Pager({ page, pageCount, hrefOf }: PagerProps): ReactElement | null {
  const { t } = useLocale();
  if (pageCount <= 1) return null;
  const shown = unique([1, page - 1, page, page + 1, pageCount])
    .filter((number) => number >= 1 && number <= pageCount)
    .sort((a, b) => a - b);
  return (
    <nav className="pager" aria-label={t('ui.pager.label')}>
      {page > 1 && (
        <LinkButton
          look="quiet"
          icon="chevron-left"
          label={t('ui.pager.previous')}
          href={hrefOf(page - 1)}
          rel="prev"
        />
      )}
      {shown.map((number, index) => (
        <Fragment key={number}>
          {number - (shown[index - 1] ?? 0) > 1 && <span aria-hidden="true">…</span>}
          <LinkButton
            look={number === page ? 'primary' : 'quiet'}
            href={hrefOf(number)}
            aria-current={number === page ? 'page' : undefined}
            aria-label={t('ui.pager.page', { page: number })}
          >
            {number}
          </LinkButton>
        </Fragment>
      ))}
      {page < pageCount && (
        <LinkButton
          look="quiet"
          icon="chevron-right"
          label={t('ui.pager.next')}
          href={hrefOf(page + 1)}
          rel="next"
        />
      )}
    </nav>
  );
}
