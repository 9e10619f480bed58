import type { ReactElement, ReactNode } from 'react';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';

interface PageHeadProps {
  title: string;
  /** The list that this page belongs to, without the language prefix. */
  back?: string;
  badges?: ReactNode;
  /** The page's own actions, such as "New". */
  children?: ReactNode;
}

export function PageHead({ title, back, badges, children }: PageHeadProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="row between page-head">
      <div className="row page-title">
        {back && (
          <LinkButton look="quiet" icon="arrow-left" label={t('admin.back')} href={href(back)} />
        )}
        <h1>{title}</h1>
        {badges}
      </div>
      {children && <div className="row page-actions">{children}</div>}
    </div>
  );
}

export function NewButton({ path, children }: { path: string; children: string }): ReactElement {
  const { href } = useLocale();
  return (
    <LinkButton look="primary" icon="plus" href={href(path)}>
      {children}
    </LinkButton>
  );
}

/** A titled card: one group of a form's fields, or one part of a detail page. */
export function Panel({
  title,
  hint,
  actions,
  children,
}: {
  title: string;
  hint?: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="card stack">
      <div>
        <div className="row between">
          <h2>{title}</h2>
          {actions}
        </div>
        {hint && <small className="muted">{hint}</small>}
      </div>
      {children}
    </section>
  );
}
