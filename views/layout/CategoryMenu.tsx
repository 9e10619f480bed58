import { Fragment, type ReactElement, type ReactNode } from 'react';
import MegaMenu from '../../islands/layout/MegaMenu.island';
import { MenuRow } from '../../islands/layout/MenuRow';
import { localLink } from '../../src/common/links';
import { PATHS } from '../../src/common/paths';
import type { Category } from '../../src/shop/catalog';
import type { MenuEntry } from '../../src/shop/storefront';
import { Button } from '../../src/ui/Button';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { Drawer } from './Drawer';

/** The page that lists every category, however many the menu has to leave out. */
export const ALL_CATEGORIES_PATH = PATHS.allCategories;

/** The menu is part of every page, so it must not grow with the catalogue. */
const MOST_ROOTS = 24;
const MOST_GUIDE_CATEGORIES = 10;
const MOST_CHILDREN_EACH = 6;
const MOST_CHILDREN = 72;

function Branch({ category, room }: { category: Category; room: number }): ReactElement {
  const { t, href } = useLocale();
  const { id, name, path } = category;
  const picture = room > 0 && category.picture;
  const children = category.children.filter((child) => child.isInMenu);
  return (
    <MenuRow
      id={id}
      name={name}
      url={href(path)}
      hasChildren={children.length > 0}
      picture={picture && <Image picture={picture} alt="" width={56} />}
    >
      {room > 0 && children.length > 0 && (
        <div className="menu-children">
          {children.slice(0, room).map((child) => (
            <a key={child.id} href={href(child.path)}>
              {child.name}
            </a>
          ))}
          {children.length > room && (
            <a className="menu-more" href={href(path)}>
              {t('layout.menu.more')}
            </a>
          )}
        </div>
      )}
    </MenuRow>
  );
}

/** The header's menu beside the categories, since narrow screens have no bar for it. */
function OwnLinks({ links, guides }: { links: MenuEntry[]; guides: Category[] }): ReactNode {
  const { language } = useLocale();
  const shown = links.filter(({ kind }) => kind !== 'topCategories' && kind !== 'allCategories');
  if (shown.length === 0) return null;
  return (
    <div className="menu-guides">
      {shown.map(({ linkId, kind, name, path }) => (
        <Fragment key={linkId}>
          <a href={localLink(language, path)}>{name}</a>
          {kind === 'guides' && (
            <ul className="bare-list">
              {guides.slice(0, MOST_GUIDE_CATEGORIES).map((category) => (
                <Branch key={category.id} category={category} room={0} />
              ))}
            </ul>
          )}
        </Fragment>
      ))}
    </div>
  );
}

export function CategoryMenu({
  topLevel,
  links,
}: {
  topLevel: Category[];
  links: MenuEntry[];
}): ReactElement {
  const { t, href } = useLocale();
  const guides = topLevel.filter(({ type }) => type === 'blog');
  const roots = topLevel.filter(({ type }) => type === 'product').slice(0, MOST_ROOTS);
  const room = Math.min(MOST_CHILDREN_EACH, Math.floor(MOST_CHILDREN / roots.length));
  const search = t('layout.menu.search');
  return (
    <Drawer id="mega-menu" title={t('layout.menu.title')}>
      <form className="menu-search" method="post" action={href(PATHS.search)}>
        <input type="search" name="q" aria-label={search} placeholder={search} />
        <Button look="primary" icon="search" label={search} />
      </form>
      <MegaMenu>
        <div className="menu-products">
          <ul className="bare-list">
            {roots.map((category) => (
              <Branch key={category.id} category={category} room={room} />
            ))}
          </ul>
          <a className="menu-more" href={href(ALL_CATEGORIES_PATH)}>
            {t('layout.allCategories')}
          </a>
        </div>
        <OwnLinks links={links} guides={guides} />
      </MegaMenu>
    </Drawer>
  );
}
