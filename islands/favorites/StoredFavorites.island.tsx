import { type ReactElement, useEffect, useState } from 'react';
import { PATHS, withQuery } from '../../src/common/paths';
import { Alert } from '../../src/ui/Alert';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { fetchFragment } from '../core/api';
import { island } from '../core/island';
import { wakeIslands } from '../core/page';
import { storedFavorites } from './stored';

/** Asks the server for the cards of what this browser keeps. */
function StoredFavorites(): ReactElement {
  const { t, href } = useLocale();
  const [html, setHtml] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const address = href(PATHS.guestFavorites);

  useEffect(() => {
    function load(): void {
      const products = storedFavorites('product').join();
      const guides = storedFavorites('blog').join();
      fetchFragment(withQuery(address, { products, guides })).then(setHtml, (error: Error) =>
        setFailure(error.message),
      );
    }
    const onReturn = (event: PageTransitionEvent): void => void (event.persisted && load());
    load();
    addEventListener('pageshow', onReturn);
    return () => removeEventListener('pageshow', onReturn);
  }, [address]);

  useEffect(() => wakeIslands(), [html]);

  if (html) return <div dangerouslySetInnerHTML={{ __html: html }} />;
  if (failure) {
    return (
      <div className="empty">
        <Alert tone="danger">{failure}</Alert>
        <LinkButton href={address}>{t('favorites.retry')}</LinkButton>
      </div>
    );
  }
  return (
    <p className="empty muted needs-js favorites-loading" role="status">
      {t('favorites.loading')}
    </p>
  );
}

export default island(StoredFavorites, {
  name: 'favorites/StoredFavorites',
  wake: 'idle',
  texts: ['favorites.loading', 'favorites.retry'],
});
