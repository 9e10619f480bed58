import type { ReactElement } from 'react';
import type { Language } from '../../../src/common/markets';
import { type ResultSurroundings, previewResult } from '../../../src/common/search-engines';
import { inLanguage } from '../../../src/common/translated-fields';
import { useFormScope } from '../../../src/ui/Form';
import { useLocale } from '../../../src/ui/locale';

export type Previews = Record<Language, ResultSurroundings>;

interface SearchPreviewProps {
  previews: Previews;
  language: Language;
}

/** The page as a search engine lists it. With scripts it follows the typing. */
export function SearchPreview({ previews, language }: SearchPreviewProps): ReactElement {
  const { t } = useLocale();
  const { values } = useFormScope().state;
  const result = previewResult(previews[language], (field) => {
    const value = values[inLanguage(field, language)];
    return typeof value === 'string' ? value.trim() : '';
  });
  return (
    <figure
      className="search-preview"
      data-script="admin/products/search-preview"
      data-language={language}
      data-around={JSON.stringify(previews[language])}
    >
      <figcaption className="muted">{t('admin-products.seo.preview')}</figcaption>
      {Object.entries(result).map(([part, text]) => (
        <p key={part} lang={language} data-part={part}>
          {text}
        </p>
      ))}
    </figure>
  );
}
