import type { ReactElement, ReactNode } from 'react';
import { explainFault, isKnownFault } from '../../../src/common/service-faults';
import { useLocale } from '../../../src/ui/locale';

/** Folds away what only the server's operator can read or act on. */
export function ForOperator({ children }: { children: ReactNode }): ReactElement {
  const { t } = useLocale();
  return (
    <details className="for-operator">
      <summary className="muted">{t('admin.forOperator')}</summary>
      {children}
    </details>
  );
}

/** A stored failure, which is English, in the reader's words as far as the shop knows it. */
export function Fault({ stored, summary }: { stored: string; summary?: ReactNode }): ReactElement {
  const { t } = useLocale();
  if (isKnownFault(stored)) return <div className="typed">{explainFault(t, stored)}</div>;
  return (
    <div>
      {summary ?? t('admin.unknownFault')}
      <ForOperator>
        <small className="typed" lang="en">
          {stored}
        </small>
      </ForOperator>
    </div>
  );
}
