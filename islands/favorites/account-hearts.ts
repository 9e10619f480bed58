/** A signed-in visitor's hearts. Loaded only for them, and without React. */
import { FAVORITE_KINDS, type FavoriteKind, MOST_FAVORITES } from '../../src/common/favorites';
import { unique } from '../../src/common/lists';
import type { FavoriteIdsJson, FavoriteJson } from '../../src/web/favorites/answers';
import { CallFailure, call, showFailure } from '../core/api';
import { heartsOf, storeFavorites, storedFavorites } from './stored';

/** By id: what the server has said, or `undefined` while it is being asked. */
const known: Record<FavoriteKind, Map<number, boolean | undefined>> = {
  product: new Map(),
  blog: new Map(),
};

function paintHearts(): void {
  for (const kind of FAVORITE_KINDS) {
    for (const heart of heartsOf(kind)) {
      const isFavorite = known[kind].get(Number(heart.dataset.id));
      if (isFavorite !== undefined) heart.ariaPressed = String(isFavorite);
    }
  }
}

/** Without the progress bar, since nobody asked for it. A failure has no answer. */
async function askQuietly<Answer>(path: string, body?: object): Promise<Answer | undefined> {
  const init = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  return fetch(path, init)
    .then((response) => (response.ok ? (response.json() as Promise<Answer>) : undefined))
    .catch(() => undefined);
}

/** One call for all; failing that one for each; failing that they count as not favourite. */
async function learn(kind: FavoriteKind, ids: number[]): Promise<void> {
  for (const id of ids) known[kind].set(id, undefined);
  const batch = await askQuietly<FavoriteIdsJson>('/api/favorite/products', {
    [`${kind}_ids`]: ids,
  });
  for (const id of ids) {
    const isFavorite = batch
      ? batch[`${kind}_ids`].includes(id)
      : (await askQuietly<FavoriteJson>(`/api/favorite/${kind}/${id}`))?.favorite;
    // A click in the meantime is newer than this answer.
    known[kind].set(id, known[kind].get(id) ?? isFavorite ?? false);
  }
  paintHearts();
}

function markHearts(): void {
  paintHearts();
  for (const kind of FAVORITE_KINDS) {
    const ids = unique(heartsOf(kind).map((heart) => Number(heart.dataset.id)));
    const unknown = ids.filter((id) => !known[kind].has(id)).slice(0, MOST_FAVORITES);
    if (unknown.length > 0) void learn(kind, unknown);
  }
}

export async function saveFavorite(
  kind: FavoriteKind,
  id: number,
  isWanted: boolean,
): Promise<FavoriteJson> {
  const adding = kind === 'product' ? 'POST' : 'PUT';
  const answer = await call<FavoriteJson>(
    `/api/favorite/${kind}/${id}`,
    undefined,
    isWanted ? adding : 'DELETE',
  );
  known[kind].set(id, answer.favorite);
  paintHearts();
  return answer;
}

/** Says whether the browser may forget it. What the account has no room for is given up, aloud. */
async function upload(kind: FavoriteKind, id: number): Promise<boolean> {
  try {
    await saveFavorite(kind, id, true);
    return true;
  } catch (error) {
    if (error instanceof CallFailure && error.status === 404) return true;
    showFailure(error);
    if (error instanceof CallFailure && error.status === 409) storeFavorites(kind, []);
    return false;
  }
}

/** One by one, the oldest first, so that a page left halfway loses nothing. */
async function uploadStored(): Promise<void> {
  let hasUploaded = false;
  for (const kind of FAVORITE_KINDS) {
    for (const id of storedFavorites(kind).reverse()) {
      if (!(await upload(kind, id))) break;
      hasUploaded = storeFavorites(
        kind,
        storedFavorites(kind).filter((other) => other !== id),
      );
    }
  }
  if (hasUploaded && document.getElementById('account-favorites')) location.reload();
}

export function startAccountHearts(): void {
  markHearts();
  new MutationObserver(markHearts).observe(document.body, { childList: true, subtree: true });
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    for (const kind of FAVORITE_KINDS) known[kind].clear();
    markHearts();
  });
  void uploadStored();
}
