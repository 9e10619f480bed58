import type { ReactElement, ReactNode } from 'react';
import { localPath } from '../../../src/common/markets';
import { OLD_ORDER_PATHS } from '../../../src/common/old-orders';
import { mayAsk } from '../../../src/common/office-access';
import { PATHS } from '../../../src/common/paths';
import type { Account } from '../../../src/shop/customers';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { PostForm } from '../../../src/ui/Form';
import { Icon } from '../../../src/ui/Icon';
import { useLocale } from '../../../src/ui/locale';
import { SearchBox } from './SearchBox';
import { ADMIN_LANGUAGES, NAVIGATION } from './navigation';

interface BackOfficeProps {
  shopName: string;
  account: Account;
  path: string;
  isMailWaiting: boolean;
  /** What was searched for, on the page of results. */
  search?: string;
  children: ReactNode;
}

function Sections({ account, path }: Pick<BackOfficeProps, 'account' | 'path'>): ReactElement {
  const { t, href } = useLocale();
  const current = path.startsWith(OLD_ORDER_PATHS.office) ? 'orders' : (path.split('/')[2] ?? '');
  const groups = NAVIGATION.map((group) => ({
    ...group,
    sections: group.sections.filter((section) =>
      mayAsk(account.rights, 'GET', `${PATHS.admin}/${section}`),
    ),
  })).filter((group) => group.sections.length > 0);
  const openGroup = groups.find(({ sections }) => sections.includes(current)) ?? groups[0];
  return (
    <>
      <a href={href(PATHS.admin)} aria-current={current === '' ? 'page' : undefined}>
        <Icon name="layout-dashboard" />
        {t('admin.nav.today')}
      </a>
      {groups.map(({ name, icon, sections }) => (
        <details key={name} open={name === openGroup?.name}>
          <summary>
            <Icon name={icon} />
            {t(`admin.group.${name}`)}
            <Icon name="chevron-down" />
          </summary>
          {sections.map((section) => (
            <a
              key={section}
              href={href(`${PATHS.admin}/${section}`)}
              aria-current={section === current ? 'page' : undefined}
            >
              {t(`admin.nav.${section}`)}
            </a>
          ))}
        </details>
      ))}
    </>
  );
}

export function BackOffice(props: BackOfficeProps): ReactElement {
  const { shopName, account, path, isMailWaiting, search, children } = props;
  const { t, href, language } = useLocale();
  const listPath = path.split('/').slice(0, 3).join('/');
  const sectionPath = mayAsk(account.rights, 'GET', listPath) ? listPath : PATHS.admin;
  return (
    <div className="office">
      <header className="office-bar">
        <a className="office-skip" href="#content">
          {t('admin.skip')}
        </a>
        <Button
          type="button"
          look="quiet"
          icon="menu"
          label={t('admin.menu')}
          popoverTarget="office-nav"
        />
        <a className="office-name" href={href(PATHS.admin)}>
          {shopName}
        </a>
        <SearchBox search={search} />
        <LinkButton look="quiet" icon="store" label={t('admin.viewShop')} href={href('/')} />
        <Button
          type="button"
          look="quiet"
          icon="moon"
          label={t('admin.theme')}
          className="needs-js"
          data-theme-switch=""
        />
        <LinkButton
          look="quiet"
          icon="user"
          label={`${t('admin.myAccess')}: ${account.email}`}
          href={href(`${PATHS.admin}/me`)}
        />
        <PostForm action={href(PATHS.signOut)}>
          <Button look="quiet" icon="log-out" label={t('admin.signOut')} />
        </PostForm>
      </header>
      <nav id="office-nav" popover="auto" aria-label={t('admin.menu')}>
        <Sections account={account} path={path} />
        <p className="office-languages">
          {ADMIN_LANGUAGES.map((code) => (
            <a
              key={code}
              href={localPath(code, sectionPath)}
              lang={code}
              aria-current={code === language || undefined}
            >
              {code.toUpperCase()}
            </a>
          ))}
        </p>
      </nav>
      <main id="content" className="stack">
        {isMailWaiting && (
          <Alert tone="warning">
            {t('admin.mailWaits')}{' '}
            {account.rights.includes('admin') && (
              <a href={href(`${PATHS.admin}/settings/mail`)}>{t('admin.setUpMail')}</a>
            )}
          </Alert>
        )}
        {children}
      </main>
    </div>
  );
}
