import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon';
import type { IconName } from './icon-names';

interface EmptyStateProps {
  icon: IconName;
  title: string;
  text?: string;
  /** The way on: a link or a button. */
  children?: ReactNode;
}

export function EmptyState({ icon, title, text, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty">
      <span className="empty-icon">
        <Icon name={icon} />
      </span>
      <p className="empty-title">{title}</p>
      {text && <p className="muted">{text}</p>}
      {children}
    </div>
  );
}
