import type { ReactElement } from 'react';
import type { Category } from '../../src/shop/catalog';
import { EmptyState } from '../../src/ui/EmptyState';
import { useLocale } from '../../src/ui/locale';

function Subtree({ categories }: { categories: Category[] }): ReactElement | null {
  const { href } = useLocale();
  const shown = categories.filter((category) => category.isInMenu);
  if (shown.length === 0) return null;
  return (
    <ul className="bare-list">
      {shown.map(({ id, name, path, children }) => (
        <li key={id}>
          <a href={href(path)}>{name}</a>
          <Subtree categories={children} />
        </li>
      ))}
    </ul>
  );
}

export function CategoryCards({ roots }: { roots: Category[] }): ReactElement[] {
  const { href } = useLocale();
  return roots.map(({ id, name, path, children }) => (
    <section key={id} className="card">
      <h2>
        <a href={href(path)}>{name}</a>
      </h2>
      <Subtree categories={children} />
    </section>
  ));
}

export function AllCategoriesPage({ cardsHtml }: { cardsHtml: string }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="container page stack">
      <h1>{t('layout.allCategories')}</h1>
      {!cardsHtml && <EmptyState icon="folder" title={t('layout.noCategories')} />}
      <div className="grid all-categories" dangerouslySetInnerHTML={{ __html: cardsHtml }} />
    </div>
  );
}
