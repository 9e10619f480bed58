import type { ReactElement } from 'react';
import { PATHS, withQuery } from '../../src/common/paths';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import type { Locale } from '../../src/ui/locale';
import type { SuggestionsJson } from '../../src/web/search/answers';

export interface Option {
  url: string;
  name: string;
  figure: ReactElement;
  note?: string;
}

export function optionsOf(answer: SuggestionsJson, text: string, locale: Locale): Option[] {
  const { t, href } = locale;
  const categories = answer.categories.map((category) => ({
    ...category,
    figure: <Icon name="folder" />,
    note: t('search.box.category'),
  }));
  const products = answer.products.map((product) => ({
    ...product,
    figure: <Image picture={product.picture} alt="" width={48} className="thumb" />,
    note: product.priceText,
  }));
  const guides = answer.guides.map((guide) => ({
    ...guide,
    figure: <Icon name="book-open" />,
    note: t('search.box.guide'),
  }));
  const everything = {
    url: href(withQuery(PATHS.search, { q: text })),
    name: t('search.box.all'),
    figure: <Icon name="arrow-right" />,
  };
  const options = [...categories, ...products, ...guides];
  return options.length > 0 ? [...options, everything] : [];
}

interface SuggestionListProps {
  id: string;
  label: string;
  options: Option[];
  active: Option | undefined;
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

export function SuggestionList({ id, label, options, active }: SuggestionListProps): ReactElement {
  return (
    // Pressing an option must not take the focus from the field, which would close the list.
    <div
      id={id}
      className="suggestions"
      role="listbox"
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        <a
          key={option.url}
          id={`${id}-${index}`}
          ref={option === active ? reveal : undefined}
          href={option.url}
          role="option"
          aria-selected={option === active}
          tabIndex={-1}
        >
          {option.figure}
          <span>{option.name}</span>
          {option.note && <small>{option.note}</small>}
        </a>
      ))}
    </div>
  );
}
