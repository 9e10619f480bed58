import type { ReactElement } from 'react';
import type { ListQuery } from '../../../src/common/lists';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { listAddress } from './AdminList';

/** The whole list as a file, with its search and its filter. */
export function ExportLinks({ path, query }: { path: string; query: ListQuery }): ReactElement {
  const { t, href } = useLocale();
  const whole = { ...query, offset: 0, sort: '' };
  return (
    <>
      {['xlsx', 'csv'].map((format) => (
        <LinkButton
          key={format}
          icon="download"
          href={href(listAddress(`${path}/export.${format}`, whole))}
        >
          {t(`admin.export.${format}`)}
        </LinkButton>
      ))}
    </>
  );
}
