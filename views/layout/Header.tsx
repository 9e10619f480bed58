import type { ReactElement } from 'react';
import { localLink } from '../../src/common/links';
import { sum } from '../../src/common/money';
import { PATHS } from '../../src/common/paths';
import type { MenuEntry } from '../../src/shop/storefront';
import { Button, LinkButton, StandInLink } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { ALL_CATEGORIES_PATH } from './CategoryMenu';
import { HeaderCart } from './HeaderCart';
import { ProfileMenu } from './ProfileMenu';
import { ACCOUNT_FAVORITES } from './account-entries';
import { brandClass } from './brand';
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
        <a className={brandClass(name)} href={href('/')}>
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
  links: MenuEntry[];
  /** The path of the one that the page lies under. */
  section: string | undefined;
}

/** The top categories get the room that the owner's other links leave. The guides have their own. */
function fittingLinks(links: MenuEntry[]): MenuEntry[] {
  const lettersOf = ({ name }: MenuEntry): number => name.length + GAP_LETTERS;
  const own = links.filter(({ kind }) => kind !== 'topCategories' && kind !== 'guides');
  let room = BAR_LETTERS - sum(own.map(lettersOf));
  return links.filter((link) => {
    if (link.kind !== 'topCategories') return true;
    if (own.some(({ path }) => path === link.path)) return false;
    room -= lettersOf(link);
    return room >= 0;
  });
}

/** The header's menu, on wide screens. */
export function CategoryShortcuts({ links, section }: ShortcutsProps): ReactElement {
  const { language } = useLocale();
  return (
    <>
      {fittingLinks(links).map(({ kind, name, path }, index, shown) => (
        <a
          key={index}
          className={kind === 'guides' && index === shown.length - 1 ? 'apart' : undefined}
          href={localLink(language, path)}
          aria-current={path === section || undefined}
        >
          {kind === 'guides' ? (
            <>
              <Icon name="sparkles" /> {name}
            </>
          ) : (
            name
          )}
        </a>
      ))}
    </>
  );
}

export function CategoryBar({ frame }: { frame: Frame }): ReactElement | null {
  const { t } = useLocale();
  if (!frame.header.shortcuts) return null;
  return (
    <nav className="category-bar" aria-label={t('layout.mainCategories')}>
      <div
        className="container tabs"
        dangerouslySetInnerHTML={{ __html: frame.header.shortcuts }}
      />
    </nav>
  );
}
