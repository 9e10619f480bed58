import { z } from 'zod';
import { imagePath } from '../../../common/images';
import { invalidFields } from '../../../common/refusal';
import { suggestNamedProducts } from '../../../shop/catalog';
import { form } from '../../core/form';
import { json } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { ADMIN, STAFF, listQueryOf, pictureUpload, uploadedPictures } from '../core';

const TEXT_PICTURE_WIDTH = 960;

export const adminFieldRoutes: Route[] = [
  get('/api/admin/product-suggestions', STAFF, async (visit) =>
    json(await suggestNamedProducts(visit.shop, listQueryOf(visit).search)),
  ),
  ...form({
    ...ADMIN,
    upload: pictureUpload({ picture: 1 }),
    schema: z.object({}),
    call: { path: '/api/admin/text-pictures' },
    async act(visit) {
      const [picture] = await uploadedPictures(visit, 'picture');
      if (!picture) throw invalidFields({ picture: 'fields.required' });
      const width = Math.min(picture.width, TEXT_PICTURE_WIDTH);
      const height = Math.round((picture.height * width) / picture.width);
      return { src: imagePath(picture.file, TEXT_PICTURE_WIDTH), width, height };
    },
  }),
];
