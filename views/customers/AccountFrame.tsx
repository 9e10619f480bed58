import type { ReactElement, ReactNode } from 'react';
import { PATHS } from '../../src/common/paths';
import type { Role } from '../../src/common/roles';
import { Icon } from '../../src/ui/Icon';
import { pagedListsAt } from '../../src/ui/PagedList';
import { useLocale } from '../../src/ui/locale';
import { accountEntries } from '../layout/account-entries';

interface MenuProps {
  roles: readonly Role[];
  /** The page's path, without the language prefix. */
  path: string;
}

/** On a phone the list folds under the current entry. */
function AccountMenu({ roles, path }: MenuProps): ReactElement {
  const { t, href } = useLocale();
  const entries = accountEntries(roles);
  const current = entries.find((entry) => `${path}/`.startsWith(`${entry.path}/`));
  return (
    <nav className="account-menu" aria-label={t('layout.profile.title')}>
      <details>
        <summary className="menu-entry">
          <Icon name={current?.icon ?? 'user'} />
          <span>{t(current?.text ?? 'layout.profile.title')}</span>
          <Icon name="chevron-down" />
        </summary>
      </details>
      <div>
        {entries.map((entry) => (
          <a
            key={entry.path}
            className="menu-entry"
            href={href(entry.path)}
            aria-current={entry === current ? 'page' : undefined}
          >
            <Icon name={entry.icon} />
            {t(entry.text)}
          </a>
        ))}
        <a className="menu-entry" href={href(PATHS.signOut)}>
          <Icon name="log-out" />
          {t('layout.profile.signOut')}
        </a>
      </div>
    </nav>
  );
}

interface AccountFrameProps extends MenuProps {
  title: string;
  /** The page's own address, if its lists turn their pages in place. */
  pagedAt?: string;
  children: ReactNode;
}

export function AccountFrame({
  title,
  pagedAt,
  children,
  ...menu
}: AccountFrameProps): ReactElement {
  return (
    <div className="container page account">
      <AccountMenu {...menu} />
      <div className="stack" {...pagedListsAt(pagedAt)}>
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  );
}
