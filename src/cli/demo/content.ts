import { PATHS } from '../../common/paths';
import { BANNER_SIZES, saveBanner, saveOverlay, savePage } from '../../shop/content';
import type { Shop } from '../../shop/shop';
import { BANNERS, BANNER_LAYOUTS } from './contents/banners';
import { inLanguage, textsOf } from './contents/languages';
import { PAGES } from './contents/pages';
import { type Demo, lookUp } from './demo';

const OVERLAY =
  'Tip: materiál z návodu vložíte do košíka naraz. | Tip: materiál z návodu vložíte do košíku najednou. | Tip: you can add all of a guide’s materials to the cart at once. | Tipp: Das Material einer Anleitung kommt mit einem Klick in den Warenkorb. | Sfat: puteți pune în coș toate materialele unui ghid deodată. | Tipp: az útmutató összes kellékét egyszerre a kosárba teheti.';

export async function addBanners(shop: Shop, demo: Demo): Promise<void> {
  for (const [position, banner] of BANNERS.entries()) {
    const texts = textsOf(banner.title, (title, language) => ({
      title,
      text: inLanguage(banner.text, language),
      button: inLanguage(banner.button, language),
    }));
    for (const size of BANNER_SIZES) {
      const picture = lookUp(demo.pictures, `${BANNER_LAYOUTS[size]} ${banner.motifs}`);
      await saveBanner(shop, {
        fields: { size, position, picture, url: banner.url, ecommerce: banner.name },
        texts,
      });
    }
  }
}

export async function addOverlay(shop: Shop): Promise<void> {
  await saveOverlay(shop, {
    fields: {
      route: PATHS.guides,
      severity: 'info',
      position: 'bottom-left',
      show_delay: 2000,
      hide_delay: 8000,
    },
    texts: textsOf(OVERLAY, (text) => ({ text })),
  });
}

export async function addPages(shop: Shop): Promise<void> {
  for (const [position, page] of PAGES.entries()) {
    await savePage(shop, {
      fields: { in_footer: true, position },
      texts: textsOf(page.title, (title, language) => {
        const sections = page.sections.map(
          ([heading, text]) =>
            `<h2>${inLanguage(heading, language)}</h2><p>${inLanguage(text, language)}</p>`,
        );
        return { title, body: sections.join('') };
      }),
    });
  }
}
