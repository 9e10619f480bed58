import { GuidePage } from '../../../views/guides/GuidePage';
import { toIsoTime } from '../../common/dates';
import { imagePath } from '../../common/images';
import { found } from '../../common/refusal';
import { loadCategoryTree } from '../../shop/catalog';
import { findGuidePurchase } from '../../shop/documents';
import {
  type GuideCard,
  findGuideId,
  listGuides,
  loadGuide,
  loadGuidePaths,
} from '../../shop/guides';
import { loadPointStanding } from '../../shop/loyalty';
import type { Reply } from '../core/reply';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { breadcrumbData } from '../layout/breadcrumb-data';
import { guideTrail, moveTo } from './trail';

const RELATED_COUNT = 4;

function articleData(visit: Visit, guide: GuideCard): object {
  const { env, settings } = visit.shop;
  const shop = { '@type': 'Organization', name: settings['shop.name'], url: env.baseUrl };
  const publishedAt = guide.publishedAt ?? guide.updatedAt;
  return {
    '@type': 'Article',
    headline: guide.title,
    description: guide.summary || undefined,
    image: guide.picture ? env.baseUrl + imagePath(guide.picture.file, 1280) : undefined,
    articleSection: guide.category.name,
    datePublished: toIsoTime(publishedAt),
    dateModified: toIsoTime(Math.max(publishedAt, guide.updatedAt)),
    isAccessibleForFree: guide.obtainMode === null,
    mainEntityOfPage: env.baseUrl + visit.href(guide.path),
    author: shop,
    publisher: shop,
  };
}

async function loadRelated({ shop, language }: Visit, guide: GuideCard): Promise<GuideCard[]> {
  const query = { categoryId: guide.category.id, limit: RELATED_COUNT + 1 };
  const { items } = await listGuides(shop, language, query);
  return items.filter((other) => other.id !== guide.id).slice(0, RELATED_COUNT);
}

export async function showArticle(visit: Visit): Promise<Reply> {
  const { shop, params } = visit;
  const id = found(await findGuideId(shop, params.slug ?? ''));
  const guide = found(await loadGuide(shop, visit.viewer, id, visit.account?.id));
  if (params.slug !== guide.slug || params.category !== guide.category.slug) {
    return moveTo(visit, guide.path);
  }
  const tree = await loadCategoryTree(shop, visit.language);
  const trail = [
    ...guideTrail(visit, tree, guide.category.id),
    { name: guide.title, path: guide.path },
  ];
  const standing =
    visit.account && !guide.content ? await loadPointStanding(shop, visit.account.id) : undefined;
  const { cartId } = visit.session.content;
  const purchase =
    cartId && !guide.content
      ? await findGuidePurchase(shop, cartId, guide, visit.language)
      : undefined;
  return page(
    visit,
    GuidePage,
    {
      guide,
      trail,
      related: await loadRelated(visit, guide),
      balance: standing?.balance,
      purchase,
    },
    {
      title: guide.title,
      description: guide.summary || visit.t('guides.intro'),
      path: guide.path,
      alternates: await loadGuidePaths(shop, id),
      picture: guide.picture,
      openGraphType: 'article',
      structuredData: [articleData(visit, guide), breadcrumbData(visit, trail)],
    },
  );
}
