import type { ReactElement } from 'react';
import StoredFavorites from '../../islands/favorites/StoredFavorites.island';
import { PATHS } from '../../src/common/paths';
import { Breadcrumb } from '../../src/ui/Breadcrumb';
import { EmptyState } from '../../src/ui/EmptyState';
import { useLocale } from '../../src/ui/locale';

export function GuestFavoritesPage(): ReactElement {
  const { t } = useLocale();
  const title = t('favorites.title');
  return (
    <div className="container page stack">
      <Breadcrumb trail={[{ name: title, path: PATHS.guestFavorites }]} />
      <h1>{title}</h1>
      <p className="muted needs-js">{t('favorites.intro')}</p>
      <StoredFavorites />
      <div className="without-js">
        <EmptyState
          icon="heart"
          title={t('favorites.empty.title')}
          text={t('favorites.needsScripts')}
        />
      </div>
    </div>
  );
}
