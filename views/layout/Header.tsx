import type { ReactElement } from 'react';
import SearchBox from '../../islands/search/SearchBox.island';
import { PATHS } from '../../src/common/paths';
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

export function Header({ frame }: { frame: Frame }): ReactElement {
  const { t, href } = useLocale();
  const { name, logo, account, cart } = frame;
  return (
    <header className="site-header">
      <div className="container">
        <a className="brand" href={href('/')}>
          {logo ? <Image picture={logo} alt={name} width={LOGO_WIDTH} isEager /> : name}
        </a>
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
        <div className="contents" dangerouslySetInnerHTML={{ __html: frame.menuHtml }} />
        <div className="header-search">
          <SearchBox query={frame.query} />
        </div>
        <div className="header-actions">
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
          <HeaderCart cart={cart} />
        </div>
      </div>
    </header>
  );
}

/** Shortcuts to the first categories, on wide screens. */
export function CategoryBar({ frame }: { frame: Frame }): ReactElement {
  const { t, href } = useLocale();
  const shown = [];
  let letters = 0;
  for (const category of frame.categories) {
    letters += category.name.length + GAP_LETTERS;
    if (letters > BAR_LETTERS) break;
    shown.push(category);
  }
  const current = (path: string): true | undefined =>
    `${frame.path}/`.startsWith(`${path}/`) || undefined;
  return (
    <nav className="category-bar" aria-label={t('layout.mainCategories')}>
      <div className="container tabs">
        {shown.map(({ id, name, path }) => (
          <a key={id} href={href(path)} aria-current={current(path)}>
            {name}
          </a>
        ))}
        <a href={href(PATHS.guides)} aria-current={current(PATHS.guides)}>
          <Icon name="sparkles" /> {t('layout.guides')}
        </a>
      </div>
    </nav>
  );
}
