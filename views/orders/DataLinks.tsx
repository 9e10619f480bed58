import { Fragment, type ReactElement } from 'react';
import { DOCUMENT_FORMATS } from '../../src/common/accounting';
import { useLocale } from '../../src/ui/locale';

/** A document as files that accounting programs read. `path` is that of its PDF. */
export function DataLinks({ number, path }: { number: string; path: string }): ReactElement {
  const { href } = useLocale();
  return (
    <small>
      {DOCUMENT_FORMATS.map((format, index) => (
        <Fragment key={format}>
          {index > 0 && '\u00a0·\u00a0'}
          <a
            href={href(`${path}/${format}`)}
            aria-label={`${format.toUpperCase()} ${number}`}
            download
          >
            {format.toUpperCase()}
          </a>
        </Fragment>
      ))}
    </small>
  );
}
