import type { ReactElement } from 'react';
import { shorten } from '../../src/common/text';
import { useLocale } from '../../src/ui/locale';

const READ_MORE_LENGTH = 200;

/** Plain text, cut at a word within its first 200 characters until the reader asks for the rest. */
export function ReadMore({ text, lang }: { text: string; lang?: string }): ReactElement {
  const { t } = useLocale();
  if (text.length <= READ_MORE_LENGTH) {
    return (
      <p className="lines" lang={lang}>
        {text}
      </p>
    );
  }
  const start = shorten(text, READ_MORE_LENGTH).replace(/[\uD800-\uDBFF]?…$/, '');
  return (
    <div className="expandable read-more">
      <p className="lines" lang={lang}>
        {start}
        <span className="when-closed">…</span>
        <span className="when-open">{text.slice(start.length)}</span>
      </p>
      <details>
        <summary>
          <span className="when-closed">{t('reviews.readMore')}</span>
          <span className="when-open">{t('reviews.readLess')}</span>
        </summary>
      </details>
    </div>
  );
}
