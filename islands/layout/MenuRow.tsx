import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';

export interface MenuItem {
  id: number;
  name: string;
  url: string;
  hasChildren: boolean;
}

/** A category's link, and on a phone the button that opens the level below it. */
export function MenuRow(
  props: MenuItem & { picture?: ReactNode; children?: ReactNode },
): ReactElement {
  const { t } = useLocale();
  const { id, name, url, hasChildren, picture, children } = props;
  return (
    <li className="menu-row">
      <a href={url}>
        {picture}
        {name}
      </a>
      {hasChildren && (
        <button
          type="button"
          className="button quiet needs-js"
          data-category={id}
          aria-label={`${t('layout.drill.open')}: ${name}`}
        >
          <Icon name="chevron-right" />
        </button>
      )}
      {children}
    </li>
  );
}
