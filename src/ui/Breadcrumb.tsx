import type { ReactElement } from 'react';
import { Icon } from './Icon';
import { useLocale } from './locale';

export interface Crumb {
  name: string;
  /** Without the language prefix. */
  path: string;
}

/** The last crumb is the page itself. */
export function Breadcrumb({ trail }: { trail: Crumb[] }): ReactElement {
  const { t, href } = useLocale();
  return (
    <nav className="breadcrumb" aria-label={t('ui.breadcrumb')}>
      <ol>
        <li>
          <a href={href('/')} aria-label={t('ui.home')}>
            <Icon name="house" />
          </a>
        </li>
        {trail.map((crumb, index) => (
          <li key={crumb.path}>
            {index < trail.length - 1 ? (
              <a href={href(crumb.path)}>{crumb.name}</a>
            ) : (
              <span aria-current="page">{crumb.name}</span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
