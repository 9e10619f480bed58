import { type ReactElement, type ReactNode, createContext, use } from 'react';
import type { FavoriteKind } from '../../src/common/favorites';
import { PostForm } from '../../src/ui/Form';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import { ACCOUNT_FAVORITES } from '../layout/account-entries';

interface FavoriteButtonProps {
  kind: FavoriteKind;
  id: number;
  name: string;
}

/** Where an account's hearts post without scripts. A guest's have no such twin. */
export const PlainHeartContext = createContext<'pridat' | 'odobrat' | undefined>(undefined);

/** Around a signed-in visitor's page: the one form that all its hearts share. */
export function AccountHearts({ children }: { children: ReactNode }): ReactElement {
  return (
    <PlainHeartContext value="pridat">
      {children}
      <PostForm id="hearts" hidden />
    </PlainHeartContext>
  );
}

/** A heart. It works inside a `Favorites` island, which a whole list shares. */
export function FavoriteButton({ kind, id, name }: FavoriteButtonProps): ReactElement {
  const { t, href } = useLocale();
  const action = use(PlainHeartContext);
  const state = {
    'aria-pressed': action === 'odobrat',
    'aria-label': `${t('favorites.heart')}: ${name}`,
  };
  return (
    <>
      <button
        type="button"
        className="button icon-only favorite needs-js"
        data-favorite={kind}
        data-id={id}
        {...state}
      >
        <Icon name="heart" />
      </button>
      {action && (
        <button
          className="button icon-only favorite without-js"
          form="hearts"
          formAction={href(`${ACCOUNT_FAVORITES}/${action}`)}
          name={kind}
          value={id}
          {...state}
        >
          <Icon name="heart" />
        </button>
      )}
    </>
  );
}
