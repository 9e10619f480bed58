import type { Route } from '../../core/route';
import { attachmentRoutes } from './attachments';
import { bannerRoutes } from './banners';
import { guideRoutes } from './guides';
import { overlayRoutes } from './overlays';
import { pageRoutes } from './pages';

export const adminContentRoutes: Route[] = [
  ...guideRoutes,
  ...pageRoutes,
  ...attachmentRoutes,
  ...bannerRoutes,
  ...overlayRoutes,
];
