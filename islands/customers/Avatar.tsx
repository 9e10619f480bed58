import type { ReactElement } from 'react';
import { Icon } from '../../src/ui/Icon';

export function Avatar({
  source,
  alt = '',
}: {
  source: string | null;
  alt?: string;
}): ReactElement {
  if (source) return <img className="empty-icon avatar" src={source} alt={alt} />;
  return (
    <span className="empty-icon avatar">
      <Icon name="user" />
    </span>
  );
}
