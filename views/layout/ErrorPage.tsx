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
  /** The way on, if it is not the shop's home page. */
  home?: { path: string; text: string };
}

export function ErrorPage(props: ErrorPageProps): ReactElement {
  const { status, title, message, requestId, home } = props;
  const { t, href } = useLocale();
  return (
    <div className="container page empty">
      <span className="empty-icon">
        <Icon name={status === 404 ? 'search' : 'triangle-alert'} />
      </span>
      <h1>{title}</h1>
      <p className="muted">{message}</p>
      {requestId && <small className="muted">{t('errors.requestId', { id: requestId })}</small>}
      <LinkButton look="primary" href={href(home?.path ?? '/')}>
        {home?.text ?? t('errors.goHome')}
      </LinkButton>
    </div>
  );
}
