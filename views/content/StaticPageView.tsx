import type { ReactElement } from 'react';
import { formatDate } from '../../src/common/dates';
import type { PageLink, StaticPage } from '../../src/shop/content';
import { Alert } from '../../src/ui/Alert';
import { Breadcrumb } from '../../src/ui/Breadcrumb';
import { Prose } from '../../src/ui/Prose';
import { useLocale } from '../../src/ui/locale';

interface StaticPageProps {
  page: StaticPage;
  others: PageLink[];
}

export function StaticPageView({ page, others }: StaticPageProps): ReactElement {
  const { t, href, language } = useLocale();
  return (
    <div className="container narrow page stack static-page">
      <Breadcrumb trail={[{ name: page.title, path: page.path }]} />
      <h1 lang={page.language}>{page.title}</h1>
      {page.isDraft && (
        <Alert tone="warning">
          <strong>{t('content.draft.title')}</strong> {t('content.draft.text')}
        </Alert>
      )}
      {page.language !== language && <Alert>{t('content.page.untranslated')}</Alert>}
      <div lang={page.language}>
        <Prose html={page.html} />
      </div>
      {page.kind && (
        <small className="muted">
          {t('content.page.updated', { date: formatDate(page.updatedAt) })}
        </small>
      )}
      {others.length > 0 && (
        <nav className="row" aria-label={t('content.page.others')}>
          {others.map((other) => (
            <a key={other.path} className="chip" href={href(other.path)}>
              {other.title}
            </a>
          ))}
        </nav>
      )}
    </div>
  );
}
