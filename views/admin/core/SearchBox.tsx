import type { ReactElement } from 'react';
import { OFFICE_SEARCH_PATH } from '../../../src/common/office-access';
import { LinkButton } from '../../../src/ui/Button';
import { Icon } from '../../../src/ui/Icon';
import { classes } from '../../../src/ui/classes';
import { useLocale } from '../../../src/ui/locale';

/** A phone has room for the box only on the search's own page, the one that gives `search`. */
export function SearchBox({ search }: { search?: string }): ReactElement {
  const { t, href } = useLocale();
  const title = t('admin.search.title');
  return (
    <>
      <form
        className={classes('office-search', search !== undefined && 'open')}
        role="search"
        aria-label={title}
        action={href(OFFICE_SEARCH_PATH)}
        data-script="admin/core/search-key"
      >
        <Icon name="search" />
        <input
          type="search"
          name="q"
          defaultValue={search}
          placeholder={t('admin.search.hint')}
          aria-label={title}
          aria-keyshortcuts="Control+K Meta+K"
          autoFocus={search === ''}
        />
        <kbd className="needs-js" aria-hidden="true">
          Ctrl K
        </kbd>
      </form>
      <LinkButton
        look="quiet"
        icon="search"
        label={title}
        className="office-search-link"
        href={href(OFFICE_SEARCH_PATH)}
      />
    </>
  );
}
