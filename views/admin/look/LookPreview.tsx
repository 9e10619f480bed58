import type { ReactElement } from 'react';
import { DRAFT_QUERY } from '../../../src/common/looks';
import { withQuery } from '../../../src/common/paths';
import { useLocale } from '../../../src/ui/locale';

const FRAME = 'look-preview';

export interface PreviewPage {
  name: string;
  path: string;
}

/** The shop's real pages in the draft. Styles alone switch the frame's width. */
export function LookPreview({ pages }: { pages: PreviewPage[] }): ReactElement {
  const { t, href } = useLocale();
  const inDraft = (path: string): string => withQuery(href(path), DRAFT_QUERY);
  return (
    <section className="look-preview stack tight" aria-label={t('admin-look.preview.title')}>
      <div className="row between">
        <nav className="row" aria-label={t('admin-look.preview.pages')}>
          {pages.map(({ name, path }) => (
            <a key={name} href={inDraft(path)} target={FRAME}>
              {t(`admin-look.preview.page.${name}`)}
            </a>
          ))}
        </nav>
        <div className="row" role="radiogroup" aria-label={t('admin-look.preview.width')}>
          {['wide', 'phone'].map((width) => (
            <label key={width} className="chip">
              <input type="radio" name="width" value={width} defaultChecked={width === 'wide'} />
              {t(`admin-look.preview.${width}`)}
            </label>
          ))}
        </div>
      </div>
      <div className="look-stage">
        <iframe name={FRAME} title={t('admin-look.preview.title')} src={inDraft('/')} />
      </div>
    </section>
  );
}
