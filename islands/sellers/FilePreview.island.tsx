import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Alert } from '../../src/ui/Alert';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import type { OpenPdf } from './open-pdf';

interface FilePreviewProps {
  url: string;
  mimetype: string;
  name: string;
}

function Failure(): ReactElement {
  const { t } = useLocale();
  return <Alert tone="danger">{t('sellers.preview.failed')}</Alert>;
}

function PdfPreview({ url, name }: FilePreviewProps): ReactElement {
  const { t } = useLocale();
  const opening = useRef<Promise<OpenPdf>>(undefined);
  const [page, setPage] = useState(1);
  const [shown, setShown] = useState<{ source: string; pageCount: number } | 'failed'>();

  useEffect(() => {
    let isWanted = true;
    opening.current ??= import('./open-pdf').then(({ openPdf }) => openPdf(url));
    void opening.current
      .then(async (pdf) => ({ source: await pdf.draw(page), pageCount: pdf.pageCount }))
      .catch(() => 'failed' as const)
      .then((result) => isWanted && setShown(result));
    return () => void (isWanted = false);
  }, [url, page]);

  if (shown === 'failed') return <Failure />;
  if (!shown) {
    return (
      <Button type="button" look="quiet" className="needs-js" busy disabled>
        {t('sellers.preview.loading')}
      </Button>
    );
  }
  const turn = (by: number): void => setPage(Math.min(Math.max(page + by, 1), shown.pageCount));
  return (
    <div className="stack">
      <div className="row between">
        <Button
          type="button"
          icon="chevron-left"
          label={t('ui.pager.previous')}
          disabled={page === 1}
          onClick={() => turn(-1)}
        />
        <span role="status">{`${page} / ${shown.pageCount}`}</span>
        <Button
          type="button"
          icon="chevron-right"
          label={t('ui.pager.next')}
          disabled={page === shown.pageCount}
          onClick={() => turn(1)}
        />
      </div>
      <img className="picture previewed-page" src={shown.source} alt={name} />
    </div>
  );
}

function ImagePreview({ url, name }: FilePreviewProps): ReactElement {
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) return <Failure />;
  return (
    <img className="picture" src={url} alt={name} loading="lazy" onError={() => setFailed(true)} />
  );
}

/** The keys begin another file afresh, at its first page. */
function FilePreview(props: FilePreviewProps): ReactElement {
  if (props.mimetype === 'application/pdf') return <PdfPreview key={props.url} {...props} />;
  if (props.mimetype.startsWith('image/')) return <ImagePreview key={props.url} {...props} />;
  return <Failure />;
}

export default island(FilePreview, {
  name: 'sellers/FilePreview',
  wake: 'visible',
  texts: ['sellers.preview', 'ui.pager'],
});
