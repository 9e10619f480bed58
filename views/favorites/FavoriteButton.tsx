import type { ReactElement } from 'react';
import type { FavoriteKind } from '../../islands/favorites/stored';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';

interface FavoriteButtonProps {
  kind: FavoriteKind;
  id: number;
  name: string;
}

/** A heart. It works inside a `Favorites` island, which a whole list shares. */
export function FavoriteButton({ kind, id, name }: FavoriteButtonProps): ReactElement {
  const { t } = useLocale();
  return (
    <button
      type="button"
      className="button icon-only favorite needs-js"
      data-favorite={kind}
      data-id={id}
      aria-pressed="false"
      aria-label={`${t('favorites.heart')}: ${name}`}
    >
      <Icon name="heart" />
    </button>
  );
}
