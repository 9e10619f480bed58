import type { ReactElement } from 'react';
import Gallery from '../../islands/catalog/Gallery.island';
import type { ProductPicture } from '../../src/shop/catalog';
import { Dialog } from '../../src/ui/Dialog';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';

interface ProductGalleryProps {
  name: string;
  pictures: ProductPicture[];
}

function Thumbnails({ pictures }: { pictures: ProductPicture[] }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="gallery-thumbs">
      {pictures.map((picture, index) => (
        <a
          key={picture.file}
          href={`#foto-${index + 1}`}
          aria-label={t('catalog.product.gallery.picture', {
            number: index + 1,
            total: pictures.length,
          })}
        >
          <Image picture={picture} alt="" width={72} className="square" />
        </a>
      ))}
    </div>
  );
}

/** A strip that scrolls and snaps by itself; each picture opens larger in a dialog. */
export function ProductGallery({ name, pictures }: ProductGalleryProps): ReactElement {
  const { t } = useLocale();
  if (pictures.length === 0) return <Image picture={null} alt="" width={600} />;
  const strip = (
    <div className="gallery-strip">
      {pictures.map((picture, index) => (
        <button
          key={picture.file}
          type="button"
          id={`foto-${index + 1}`}
          popoverTarget={`detail-${index + 1}`}
          title={t('catalog.product.gallery.enlarge')}
        >
          <Image
            picture={picture}
            alt={picture.alt || name}
            width={600}
            sizes="(width < 800px) calc(100vw - 2rem), min(50vw, 600px)"
            className="square"
            isEager={index === 0}
            isAside={index > 0}
          />
        </button>
      ))}
    </div>
  );
  return (
    <>
      {pictures.length === 1 ? (
        strip
      ) : (
        <Gallery>
          {strip}
          <Thumbnails pictures={pictures} />
        </Gallery>
      )}
      {pictures.map((picture, index) => (
        <Dialog key={picture.file} id={`detail-${index + 1}`} title={name} className="gallery-zoom">
          <Image picture={picture} alt={picture.alt || name} width={1000} sizes="100vw" />
        </Dialog>
      ))}
    </>
  );
}
