import { SellerPage } from '../../../views/sellers/SellerPage';
import { imagePath } from '../../common/images';
import { found, notFound } from '../../common/refusal';
import { shorten } from '../../common/text';
import { readImage } from '../../platform/images';
import { loadVisibleOffers } from '../../shop/catalog';
import { findPublicSeller, findSeller, listShownProductIds } from '../../shop/sellers';
import { content, redirect } from '../core/reply';
import { CACHED, PUBLIC, type Route, get } from '../core/route';
import { idParam } from '../core/visit';
import { page } from '../layout/page';

const IMAGE_WIDTH = 640;
const PICTURE = { ...PUBLIC, isAnonymous: true };

export const publicSellerRoutes: Route[] = [
  get('/obchod/:slug', CACHED, async (visit) => {
    const { shop, viewer, params } = visit;
    const slug = found(/^[a-z0-9-]+$/.exec(params.slug ?? '')?.[0]);
    const seller = found(await findPublicSeller(shop, slug));
    const offers = await loadVisibleOffers(
      shop,
      viewer,
      await listShownProductIds(shop, seller.id),
    );
    const meta = { title: seller.name, description: shorten(seller.description, 160) };
    return page(visit, SellerPage, { seller, offers }, meta);
  }),
  get('/data/seller/image/:id/:file', PICTURE, async (visit) => {
    const { file } = found((await findSeller(visit.shop, { id: idParam(visit) }))?.picture);
    if (file !== visit.params.file) throw notFound();
    return content('image/jpeg', found(await readImage(visit.shop.files, file, IMAGE_WIDTH)));
  }),
  get('/data/seller/image/:id.png', PICTURE, async (visit) => {
    const seller = await findSeller(visit.shop, { id: idParam(visit) });
    if (!seller?.activated_at || !seller.picture) throw notFound();
    return redirect(imagePath(seller.picture.file, IMAGE_WIDTH));
  }),
];
