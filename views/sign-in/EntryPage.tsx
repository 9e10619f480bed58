import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../src/ui/Icon';
import type { IconName } from '../../src/ui/icon-names';

interface EntryPageProps {
  icon: IconName;
  title: string;
  intro?: string;
  children: ReactNode;
}

/** The narrow column of every page on the way in or out. */
export function EntryPage({ icon, title, intro, children }: EntryPageProps): ReactElement {
  return (
    <div className="container slim stack entry-page">
      <span className="empty-icon">
        <Icon name={icon} />
      </span>
      <h1>{title}</h1>
      {intro && <p className="muted">{intro}</p>}
      {children}
    </div>
  );
}
