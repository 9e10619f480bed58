import type { ReactElement } from 'react';
import FilePreview from '../../islands/sellers/FilePreview.island';
import { imagePath } from '../../src/common/images';
import { PRODUCT_STATE } from '../../src/common/sellers';
import type { SellerProduct } from '../../src/shop/sellers';
import { Badge } from '../../src/ui/Badge';
import { Button, LinkButton } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { useLocale } from '../../src/ui/locale';

export function StateBadge({ product: { state } }: { product: SellerProduct }): ReactElement {
  const { t } = useLocale();
  if (state === PRODUCT_STATE.approved)
    return <Badge tone="success">{t('sellers.state.approved')}</Badge>;
  if (state === PRODUCT_STATE.pending)
    return <Badge tone="warning">{t('sellers.state.pending')}</Badge>;
  return <Badge>{t('sellers.state.disabled')}</Badge>;
}

/** Shows a product's PDF or, where it has none, its picture. `pdfPath` has no language prefix. */
export function PreviewButton({
  product,
  pdfPath,
}: {
  product: SellerProduct;
  pdfPath: string;
}): ReactElement | null {
  const { t, href } = useLocale();
  const { name, picture, attachmentId } = product;
  const image = picture && { url: imagePath(picture.file, 960), mimetype: 'image/jpeg' };
  const file = attachmentId ? { url: href(pdfPath), mimetype: 'application/pdf' } : image;
  if (!file) return null;
  const id = `preview-${product.id}`;
  return (
    <>
      <Button
        type="button"
        size="small"
        icon="eye"
        label={`${t('sellers.preview.title')}: ${name}`}
        popoverTarget={id}
      />
      <Dialog id={id} title={name}>
        <div className="stack">
          <FilePreview {...file} name={name} />
          <LinkButton icon="download" href={file.url} download>
            {t('sellers.preview.download')}
          </LinkButton>
        </div>
      </Dialog>
    </>
  );
}
