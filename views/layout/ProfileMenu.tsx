import type { ReactElement } from 'react';
import { PATHS } from '../../src/common/paths';
import { STAFF_ROLES, hasAnyRole } from '../../src/common/roles';
import type { Account } from '../../src/shop/customers';
import { Button, StandInLink } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import { Drawer } from './Drawer';
import { type AccountEntry, accountEntries } from './account-entries';

const GUEST_ENTRIES: AccountEntry[] = [
  { path: PATHS.signIn, text: 'layout.profile.signIn', icon: 'log-in' },
  { path: PATHS.signUp, text: 'layout.profile.signUp', icon: 'sparkles' },
  { path: PATHS.guestFavorites, text: 'favorites.title', icon: 'heart' },
];
const BACK_OFFICE: AccountEntry = {
  path: PATHS.admin,
  text: 'layout.profile.admin',
  icon: 'layout-dashboard',
};
const SIGN_OUT: AccountEntry = {
  path: PATHS.signOut,
  text: 'layout.profile.signOut',
  icon: 'log-out',
};

function entriesOf(account: Account | undefined): AccountEntry[] {
  if (!account) return GUEST_ENTRIES;
  const staffEntries = hasAnyRole(account.roles, STAFF_ROLES) ? [BACK_OFFICE] : [];
  return [...staffEntries, ...accountEntries(account.roles), SIGN_OUT];
}

export function ProfileMenu({ account }: { account: Account | undefined }): ReactElement {
  const { t, href } = useLocale();
  const label = t('layout.profile.title');
  return (
    <>
      <Button
        type="button"
        look="quiet"
        icon="user"
        label={label}
        className={account && 'signed-in'}
        popoverTarget="profile-menu"
      />
      <StandInLink
        look="quiet"
        icon="user"
        label={label}
        href={href(account ? PATHS.account : PATHS.signIn)}
      />
      <Drawer id="profile-menu" title={account ? account.firstName || account.email : label}>
        {entriesOf(account).map(({ path, text, icon }) => (
          <a key={path} className="menu-entry" href={href(path)}>
            <Icon name={icon} />
            {t(text)}
          </a>
        ))}
      </Drawer>
    </>
  );
}
