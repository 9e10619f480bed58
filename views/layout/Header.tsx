import type { ReactElement } from 'react';
import { PATHS } from '../../src/common/paths';
import type { Category } from '../../src/shop/catalog';
import { Button, LinkButton, StandInLink } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { ALL_CATEGORIES_PATH } from './CategoryMenu';
import { HeaderCart } from './HeaderCart';
import { ProfileMenu } from './ProfileMenu';
import { ACCOUNT_FAVORITES } from './account-entries';
import type { Frame } from './frame';

const LOGO_WIDTH = 192;

/** About as many letters as fit on one line of the bar at its full width. */
const BAR_LETTERS = 110;
const GAP_LETTERS = 3;

export function MenuButtons(): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <Button
        type="button"
        look="quiet"
        icon="menu"
        className="menu-button"
        popoverTarget="mega-menu"
      >
        <span>{t('layout.menu.title')}</span>
      </Button>
      <StandInLink
        look="quiet"
        icon="menu"
        className="menu-button"
        href={href(ALL_CATEGORIES_PATH)}
      >
        <span>{t('layout.menu.title')}</span>
      </StandInLink>
    </>
  );
}

export function HeaderButtons({ account }: Partial<Pick<Frame, 'account'>>): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <Button
        type="button"
        look="quiet"
        icon="moon"
        label={t('layout.theme')}
        className="theme-switch needs-js"
        data-theme-switch=""
      >
        <Icon name="sun" />
      </Button>
      <LinkButton
        look="quiet"
        icon="heart"
        label={t('favorites.title')}
        className="header-favorites"
        href={href(account ? ACCOUNT_FAVORITES : PATHS.guestFavorites)}
      />
      <ProfileMenu account={account} />
    </>
  );
}

export function Header({ frame }: { frame: Frame }): ReactElement {
  const { href } = useLocale();
  const { name, logo, account, cart, header } = frame;
  return (
    <header className="site-header">
      <div className="container">
        <a className="brand" href={href('/')}>
          {logo ? <Image picture={logo} alt={name} width={LOGO_WIDTH} isEager /> : name}
        </a>
        <div className="contents" dangerouslySetInnerHTML={{ __html: header.menu }} />
        <div className="header-search" dangerouslySetInnerHTML={{ __html: header.search }} />
        <div className="header-actions">
          {account ? (
            <HeaderButtons account={account} />
          ) : (
            <div className="contents" dangerouslySetInnerHTML={{ __html: header.guestButtons }} />
          )}
          <HeaderCart cart={cart} />
        </div>
      </div>
    </header>
  );
}

interface ShortcutsProps {
  categories: Category[];
  /** The path of the one that the page lies under. */
  section: string | undefined;
}

/** Shortcuts to the first categories, on wide screens. */
export function CategoryShortcuts({ categories, section }: ShortcutsProps): ReactElement {
  const { t, href } = useLocale();
  const shown = [];
  let letters = 0;
  for (const category of categories) {
    letters += category.name.length + GAP_LETTERS;
    if (letters > BAR_LETTERS) break;
    shown.push(category);
  }
  const current = (path: string): true | undefined => path === section || undefined;
  return (
    <>
      {shown.map(({ id, name, path }) => (
        <a key={id} href={href(path)} aria-current={current(path)}>
          {name}
        </a>
      ))}
      <a href={href(PATHS.guides)} aria-current={current(PATHS.guides)}>
        <Icon name="sparkles" /> {t('layout.guides')}
      </a>
    </>
  );
}

export function CategoryBar({ frame }: { frame: Frame }): ReactElement {
  const { t } = useLocale();
  return (
    <nav className="category-bar" aria-label={t('layout.mainCategories')}>
      <div
        className="container tabs"
        dangerouslySetInnerHTML={{ __html: frame.header.shortcuts }}
      />
    </nav>
  );
}
