import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { PATHS } from '../../src/common/paths';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { type FavoriteKind, MOST_FAVORITES, storeFavorites, storedFavorites } from './stored';

/** Works every `FavoriteButton` inside it, however many there are. */
function Favorites({ children }: { children: ReactNode }): ReactElement {
  const { t, href } = useLocale();

  function toggleInBrowser(kind: FavoriteKind, id: number): void {
    const ids = storedFavorites(kind);
    const others = ids.filter((other) => other !== id);
    const link = { text: t('favorites.toast.view'), href: href(PATHS.guestFavorites) };
    if (others.length < ids.length) {
      storeFavorites(kind, others);
      showToast(t('favorites.toast.removed'));
    } else if (ids.length >= MOST_FAVORITES) {
      showToast(t('favorites.toast.full', { limit: MOST_FAVORITES }), { tone: 'warning', link });
    } else if (storeFavorites(kind, [id, ...ids])) {
      showToast(t('favorites.toast.added'), { link });
    } else {
      showToast(t('favorites.toast.blocked'), { tone: 'danger' });
    }
  }

  function onClick(event: MouseEvent): void {
    const heart = (event.target as Element).closest<HTMLElement>('[data-favorite]');
    // With one of these islands inside another, only the nearest acts.
    if (!heart || event.nativeEvent.defaultPrevented) return;
    event.preventDefault();
    toggleInBrowser(heart.dataset.favorite as FavoriteKind, Number(heart.dataset.id));
  }

  return (
    <div className="contents" onClick={onClick}>
      {children}
    </div>
  );
}

export default island(Favorites, { name: 'favorites/Favorites', texts: ['favorites.toast'] });
