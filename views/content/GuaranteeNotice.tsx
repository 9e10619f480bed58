import type { ReactElement } from 'react';
import type { Picture } from '../../src/common/images';
import { useLocale } from '../../src/ui/locale';

export const GUARANTEE_PATH = '/podmienky/zaruka';
export const ARTWORK_PATH = '/data/guarantee';

export function GuaranteeNotice({ artwork }: { artwork: Picture }): ReactElement {
  const { t } = useLocale();
  const address = `${ARTWORK_PATH}/${artwork.file}`;
  return (
    <a href={address} target="_blank">
      <img
        src={address}
        width={artwork.width}
        height={artwork.height}
        alt={t('content.guarantee.alt')}
        loading="lazy"
      />
    </a>
  );
}

export function GuaranteePage({ artwork }: { artwork: Picture }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="container narrow page stack">
      <h1>{t('content.guarantee.title')}</h1>
      <GuaranteeNotice artwork={artwork} />
    </div>
  );
}
