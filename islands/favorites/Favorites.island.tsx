import { type MouseEvent, type ReactElement, type ReactNode, useState } from 'react';
import {
  type FavoriteCategory,
  type FavoriteKind,
  MOST_FAVORITES,
} from '../../src/common/favorites';
import { PATHS } from '../../src/common/paths';
import { useLocale } from '../../src/ui/locale';
import { call, showFailure } from '../core/api';
import { island } from '../core/island';
import { pageDefaults } from '../core/page';
import { showToast } from '../core/toasts';
import { CategoryChoice, type CategoryQuestion } from './CategoryChoice';
import { saveFavorite } from './account-hearts';
import { storeFavorites, storedFavorites } from './stored';

/** Works every `FavoriteButton` inside it, however many there are. */
function Favorites({ children }: { children: ReactNode }): ReactElement {
  const { t, href } = useLocale();
  const [question, setQuestion] = useState<CategoryQuestion>();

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

  async function toggleInAccount(
    heart: HTMLElement,
    kind: FavoriteKind,
    id: number,
  ): Promise<void> {
    const { favorite } = await saveFavorite(kind, id, heart.ariaPressed !== 'true');
    if (!favorite || kind === 'blog')
      return showToast(t(favorite ? 'favorites.toast.added' : 'favorites.toast.removed'));
    const [{ items }] = await Promise.all([
      call<{ items: FavoriteCategory[] }>('/api/favorite/product-category'),
      import('./category-choice.lazy.css'),
      import('../core/point-at.lazy.css'),
    ]);
    setQuestion({ heart, productId: id, categories: items });
  }

  function closeQuestion(): void {
    // A click elsewhere closes it too, and what was clicked keeps the focus.
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest('.category-choice'))
      question?.heart.focus({ preventScroll: true });
    setQuestion(undefined);
  }

  function onClick(event: MouseEvent): void {
    const heart = (event.target as Element).closest<HTMLElement>('[data-favorite]');
    // With one of these islands inside another, only the nearest acts.
    if (!heart || event.nativeEvent.defaultPrevented) return;
    event.preventDefault();
    const kind = heart.dataset.favorite as FavoriteKind;
    const id = Number(heart.dataset.id);
    if (!pageDefaults().isLogged) return toggleInBrowser(kind, id);
    if (heart.ariaBusy) return;
    heart.ariaBusy = 'true';
    void toggleInAccount(heart, kind, id)
      .catch(showFailure)
      .finally(() => (heart.ariaBusy = null));
  }

  return (
    <div className="contents" onClick={onClick}>
      {children}
      {question && (
        <CategoryChoice key={question.productId} {...question} onClose={closeQuestion} />
      )}
    </div>
  );
}

export default island(Favorites, {
  name: 'favorites/Favorites',
  texts: ['favorites.toast'],
  accountTexts: ['favorites.choose', 'ui.close'],
});
