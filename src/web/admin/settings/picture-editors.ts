import { createElement } from 'react';
import { ArtworkFields } from '../../../../views/admin/settings/Extras';
import { LANGUAGES } from '../../../common/markets';
import { invalidFields } from '../../../common/refusal';
import { UnreadableImage } from '../../../platform/images';
import { storeArtwork } from '../../../shop/content';
import type { Editor } from './topic';

export const artworkEditor: Editor = {
  key: 'guarantee.artwork',
  async read({ shop, files, body }) {
    const artwork = { ...shop.settings['guarantee.artwork'] };
    for (const language of LANGUAGES) {
      const name = `artwork_${language}`;
      const file = files.find(({ field }) => field === name);
      if (body[`${name}_remove`]) delete artwork[language];
      if (!file) continue;
      artwork[language] = await storeArtwork(shop, file.content).catch((error: unknown) => {
        if (!(error instanceof UnreadableImage)) throw error;
        throw invalidFields({ [name]: error.phrase('admin-settings.badArtwork') });
      });
    }
    return artwork;
  },
  view: ({ shop }) => createElement(ArtworkFields, { artwork: shop.settings['guarantee.artwork'] }),
};
