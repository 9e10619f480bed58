import { z } from 'zod';
import { MOST_SUGGESTED, searchCategories } from '../../../common/category-search';
import { parseId } from '../../../common/fields';
import { imagePath } from '../../../common/images';
import { invalidFields } from '../../../common/refusal';
import { suggestNamedProducts } from '../../../shop/catalog';
import { form } from '../../core/form';
import { json } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { ADMIN, listQueryOf, pictureUpload, uploadedPictures } from '../core';
import { CATEGORY_SUGGESTIONS, categoryChoices } from './categories';

const TEXT_PICTURE_WIDTH = 960;

export const adminFieldRoutes: Route[] = [
  get('/api/admin/product-suggestions', ADMIN, async (visit) =>
    json(await suggestNamedProducts(visit.shop, listQueryOf(visit).search)),
  ),
  get(CATEGORY_SUGGESTIONS, ADMIN, async (visit) => {
    const { search, filters } = listQueryOf(visit);
    const type = (['blog', 'any'] as const).find((each) => each === filters.type);
    const { options } = await categoryChoices(visit, { type, without: parseId(filters.without) });
    const matches = search ? searchCategories(options, search) : options;
    const best = matches.slice(0, MOST_SUGGESTED);
    const items = best.map(({ value, label }) => ({ id: value, name: label }));
    return json({ items, total: matches.length });
  }),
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
