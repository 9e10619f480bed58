import { toIsoTime } from '../../common/dates';
import { localLink } from '../../common/links';
import type { Banner, Overlay, StaticPage } from '../../shop/content';
import type { Visit } from '../core/visit';
import type { StaticPostJson, OverlayJson, BannerJson } from './answers';

export function bannerFileJson({ picture, title }: Banner): BannerJson['file'] {
  return { path: picture.file, name: title, width: picture.width, height: picture.height };
}

export function bannerJson(visit: Visit, banner: Banner): BannerJson {
  const { id, size, url, title, text, button } = banner;
  return {
    id,
    size,
    url: localLink(visit.language, url) || null,
    ecommerce: banner.ecommerce || null,
    file: bannerFileJson(banner),
    title,
    text,
    button,
    bare: banner.bare,
  };
}

export function overlayJson(_visit: Visit, overlay: Overlay): OverlayJson {
  const { id, text, severity, position, show_delay, hide_delay, sequence } = overlay;
  const target = overlay.target || null;
  return { id, text, target, severity, position, show_delay, hide_delay, sequence };
}

export function staticPostJson(visit: Visit, page: StaticPage): StaticPostJson {
  return {
    id: page.id,
    title: page.title,
    slug: page.slug,
    url: visit.href(page.path),
    content: page.html,
    draft: page.isDraft,
    updated_at: toIsoTime(page.updatedAt),
  };
}
