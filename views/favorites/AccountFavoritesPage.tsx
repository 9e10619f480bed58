import type { ReactElement } from 'react';
import { type FavoriteCategory, LONGEST_CATEGORY_NAME } from '../../src/common/favorites';
import type { FormState } from '../../src/common/forms';
import { sum } from '../../src/common/money';
import { withQuery } from '../../src/common/paths';
import type { Offer } from '../../src/shop/catalog';
import type { GuideCard } from '../../src/shop/guides';
import { Button } from '../../src/ui/Button';
import { Form, PostForm } from '../../src/ui/Form';
import { SelectField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { ACCOUNT_FAVORITES } from '../layout/account-entries';
import { PlainHeartContext } from './FavoriteButton';
import { FavoriteLists } from './FavoriteLists';

interface Props {
  /** Empty for the products in no category; missing for everything. */
  category?: string;
  categories: FavoriteCategory[];
  /** Products in all categories and in none. */
  total: number;
  offers: Offer[];
  guides: GuideCard[];
  sorting?: FormState;
}

function CategoryLinks({ category, categories, total }: Props): ReactElement {
  const { t, href } = useLocale();
  const unsorted = { name: '', count: total - sum(categories.map(({ count }) => count)) };
  const address = href(ACCOUNT_FAVORITES);
  return (
    <nav className="row" aria-label={t('favorites.categories')}>
      <a className="chip" href={address} aria-current={category === undefined || undefined}>
        {t('favorites.all')}
      </a>
      {[...categories, unsorted]
        .filter(({ count }) => count > 0)
        .map(({ name, count }) => (
          <a
            key={name}
            className="chip"
            href={name ? withQuery(address, { kategoria: name }) : `${address}?kategoria=`}
            aria-current={name === category || undefined}
          >
            {`${name || t('favorites.choose.none')} (${count})`}
          </a>
        ))}
    </nav>
  );
}

function SortingForm({ offers, categories, sorting }: Props): ReactElement {
  const { t, href } = useLocale();
  return (
    <details className="card" open={sorting !== undefined}>
      <summary>{t('favorites.sorting.title')}</summary>
      <Form id="sorting" action={href(ACCOUNT_FAVORITES)} state={sorting}>
        <div className="fields">
          <SelectField
            name="product"
            label={t('favorites.sorting.product')}
            options={offers.map(({ id, name }) => ({ value: id, label: name }))}
          />
          <TextField
            name="category_name"
            label={t('favorites.sorting.category')}
            hint={t('favorites.sorting.hint')}
            list="favorite-categories"
            maxLength={LONGEST_CATEGORY_NAME}
          />
        </div>
        <datalist id="favorite-categories">
          {categories.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <div className="row">
          <Button look="primary">{t('favorites.choose.save')}</Button>
        </div>
      </Form>
    </details>
  );
}

export function AccountFavoritesPage(props: Props): ReactElement {
  const { t, href } = useLocale();
  const { category, categories, offers, guides } = props;
  return (
    <div className="stack" id="account-favorites">
      {categories.length > 0 && <CategoryLinks {...props} />}
      <PlainHeartContext value="odobrat">
        <FavoriteLists offers={offers} guides={guides} />
      </PlainHeartContext>
      {offers.length > 0 && <SortingForm {...props} />}
      {category && (
        <PostForm className="row" action={href(`${ACCOUNT_FAVORITES}/zrusit-kategoriu`)}>
          <input type="hidden" name="category_name" value={category} />
          <Button icon="trash-2">{t('favorites.removeCategory')}</Button>
          <small className="muted">{t('favorites.removeCategoryHint')}</small>
        </PostForm>
      )}
    </div>
  );
}
