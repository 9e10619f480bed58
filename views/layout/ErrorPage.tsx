import type { ReactElement } from 'react';
import { LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';

interface ErrorPageProps {
  status: number;
  title: string;
  message: string;
  /** Finds the failure in the log. */
  requestId?: string;
}

export function ErrorPage({ status, title, message, requestId }: ErrorPageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="container page empty">
      <span className="empty-icon">
        <Icon name={status === 404 ? 'search' : 'triangle-alert'} />
      </span>
      <h1>{title}</h1>
      <p className="muted">{message}</p>
      {requestId && <small className="muted">{t('errors.requestId', { id: requestId })}</small>}
      <LinkButton look="primary" href={href('/')}>
        {t('errors.goHome')}
      </LinkButton>
    </div>
  );
}
