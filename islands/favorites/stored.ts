/** A guest's favourites, which live in the browser. Loaded on every page, so it has no React. */
import { FAVORITE_KINDS, type FavoriteKind, MOST_FAVORITES } from '../../src/common/favorites';
import { readStored, store } from '../core/browser-storage';
import { pageDefaults } from '../core/page';

/** Fired on the document after this tab has changed its favourites. */
export const FAVORITES_CHANGED = 'favorites-changed';

/** The newest first. */
export function storedFavorites(kind: FavoriteKind): number[] {
  return readStored<unknown[]>(`${kind}.favorites`, [])
    .map(Number)
    .filter((id) => Number.isInteger(id) && id > 0 && id < 1e9)
    .slice(0, MOST_FAVORITES);
}

/** Says whether the browser took the change. */
export function storeFavorites(kind: FavoriteKind, ids: number[]): boolean {
  const isStored = store(`${kind}.favorites`, ids.length > 0 ? ids : undefined);
  document.dispatchEvent(new Event(FAVORITES_CHANGED));
  return isStored;
}

export function heartsOf(kind: FavoriteKind): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`[data-favorite=${kind}]`)];
}

function markHearts(): void {
  for (const kind of FAVORITE_KINDS) {
    const ids = storedFavorites(kind);
    for (const heart of heartsOf(kind)) {
      heart.ariaPressed = String(ids.includes(Number(heart.dataset.id)));
    }
  }
}

/** Keeps every heart true to the storage: in swapped-in lists, after Back, and across tabs. */
export function startHearts(): void {
  if (pageDefaults().isLogged) {
    void import('./account-hearts').then((hearts) => hearts.startAccountHearts());
    return;
  }
  markHearts();
  new MutationObserver(markHearts).observe(document.body, { childList: true, subtree: true });
  document.addEventListener(FAVORITES_CHANGED, markHearts);
  addEventListener('storage', markHearts);
  // Only for a return: the first `pageshow` would lengthen the task of the first layout.
  addEventListener('pagehide', () => addEventListener('pageshow', markHearts));
}
