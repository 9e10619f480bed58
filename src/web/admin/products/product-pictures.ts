/** The pictures of a product's form: repeated fields for the stored ones, and new files. */
import { z } from 'zod';
import { integer, listOf, optional, optionalText, parseFields } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import type { ProductPicture } from '../../../shop/catalog';

export const MOST_PICTURES = 50;

const storedPicture = z.string().regex(/^[\w-]+(\.\w+)? [1-9]\d{0,5} [1-9]\d{0,5}$/);

const schema = z.object({
  picture: listOf(storedPicture.catch(''), 1000).catch([]),
  picture_alt: listOf(optionalText(2000).catch(''), 1000).catch([]),
  picture_position: listOf(optional(integer(-1000, 1000)).catch(undefined), 1000).catch([]),
  picture_remove: listOf(z.string(), 1000).catch([]),
});

export function asFormPicture({ file, width, height, alt = '' }: ProductPicture): ProductPicture {
  return { file, width, height, alt };
}

/** In the posted order, or by the numbers that a browser without scripts is given to type. */
export function postedPictures(body: FormValues): ProductPicture[] {
  const posted = parseFields(schema, body);
  return posted.picture
    .map((text, index) => {
      const [file = '', width, height] = text.split(' ');
      const picture = {
        file,
        width: Number(width),
        height: Number(height),
        alt: posted.picture_alt[index],
      };
      const position = posted.picture_position[index] ?? index + 1;
      // A picture that was given another's number goes past that one.
      return { picture, rank: position + Math.sign(position - index - 1) / 2 };
    })
    .filter(({ picture }) => picture.file && !posted.picture_remove.includes(picture.file))
    .sort((a, b) => a.rank - b.rank)
    .map(({ picture }) => asFormPicture(picture));
}
