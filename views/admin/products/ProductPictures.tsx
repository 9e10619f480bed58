import type { ReactElement } from 'react';
import { imagePath } from '../../../src/common/images';
import type { ProductPicture } from '../../../src/shop/catalog';
import { Button } from '../../../src/ui/Button';
import { useFormScope } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { Panel, useFieldNames } from '../core';

function PictureCard({
  picture,
  position,
}: {
  picture?: ProductPicture;
  position?: number;
}): ReactElement {
  const { t } = useLocale();
  const tool = { type: 'button', look: 'quiet', size: 'small' } as const;
  return (
    <li>
      <img src={picture && imagePath(picture.file, 320)} alt="" width={160} height={160} />
      <input
        type="hidden"
        name="picture"
        defaultValue={picture && `${picture.file} ${picture.width} ${picture.height}`}
      />
      <input
        name="picture_alt"
        defaultValue={picture?.alt}
        maxLength={300}
        placeholder={t('admin-products.picture.alt')}
        aria-label={t('admin-products.picture.alt')}
      />
      <div className="picture-tools needs-js">
        <Button
          {...tool}
          icon="arrow-left"
          label={t('admin-products.picture.earlier')}
          data-do="earlier"
        />
        <Button
          {...tool}
          icon="arrow-right"
          label={t('admin-products.picture.later')}
          data-do="later"
        />
        <Button {...tool} icon="trash-2" label={t('admin.picture.remove')} data-do="remove" />
      </div>
      {picture && (
        <div className="without-js">
          <input
            name="picture_position"
            inputMode="numeric"
            defaultValue={position}
            aria-label={t('admin-products.field.position')}
          />
          <label className="check">
            <input type="checkbox" name="picture_remove" value={picture.file} />
            <span>{t('admin.delete')}</span>
          </label>
        </div>
      )}
    </li>
  );
}

export function ProductPictures(): ReactElement {
  const { t } = useLocale();
  const { hinted } = useFieldNames('admin-products');
  const pictures = (useFormScope().state.values.pictures ?? []) as ProductPicture[];
  return (
    <Panel title={t('admin-products.panel.pictures')}>
      <div className="stack product-pictures" data-script="admin/products/pictures">
        <ul className="bare-list">
          {pictures.map((picture, index) => (
            <PictureCard key={index} picture={picture} position={index + 1} />
          ))}
        </ul>
        {/* The script copies this card for each new picture. Being disabled, it is never posted. */}
        <fieldset hidden disabled>
          <ul>
            <PictureCard />
          </ul>
        </fieldset>
        <TextField
          {...hinted('pictures')}
          type="file"
          accept="image/*"
          multiple
          className="drop-zone"
        />
      </div>
    </Panel>
  );
}
