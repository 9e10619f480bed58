import type { ReactElement } from 'react';
import type { Picture } from '../../../src/common/images';
import { LinkButton } from '../../../src/ui/Button';
import { Image } from '../../../src/ui/Image';
import { useLocale } from '../../../src/ui/locale';
import { useFieldNames } from '../core';

export function useContentFields(): ReturnType<typeof useFieldNames> {
  return useFieldNames('admin-content');
}

interface ListedNameProps {
  path: string;
  name: string;
  note?: string;
  picture: Picture | null;
}

export function ListedName({ path, name, note, picture }: ListedNameProps): ReactElement {
  const { href } = useLocale();
  return (
    <div className="listed-product">
      <Image picture={picture} alt="" width={40} className="thumb" />
      <div className="listed-words">
        <a href={href(path)}>{name}</a>
        {note && <small className="muted">{note}</small>}
      </div>
    </div>
  );
}

export function ShopLink({ path }: { path: string }): ReactElement {
  const { t, href } = useLocale();
  return (
    <LinkButton icon="external-link" href={href(path)}>
      {t('admin-content.inShop')}
    </LinkButton>
  );
}
