import { toIsoTimeOrNull } from '../../common/dates';
import { attachmentPath } from '../../common/guide-addresses';
import { MEDIUM_WIDTH, type Picture, imagePath } from '../../common/images';
import { guideItemId } from '../../common/loyalty';
import { toMajor } from '../../common/money';
import { found } from '../../common/refusal';
import type { Attachment, Guide, GuideCard } from '../../shop/guides';
import type { Answers } from '../api/descriptions';
import { productsJson } from '../catalog/product-json';
import type { Visit } from '../core/visit';
import type { AttachmentJson, GuideCardJson } from './answers';

function imageOf(picture: Picture | null): string | null {
  return picture && imagePath(picture.file, MEDIUM_WIDTH);
}

export function guideCardJson(visit: Visit, guide: GuideCard): GuideCardJson {
  const { id, name, slug } = guide.category;
  const isClaimed = guide.obtainMode === 'points' || guide.obtainMode === 'free';
  return {
    id: guide.id,
    title: guide.title,
    slug: guide.slug,
    url: visit.href(guide.path),
    short: guide.short,
    image: imageOf(guide.picture),
    category: { id, name, slug },
    published_at: toIsoTimeOrNull(guide.publishedAt),
    obtain_mode: guide.obtainMode,
    points: guide.pointsPrice,
    point_item_id: isClaimed ? guideItemId(guide.id) : null,
    product_id: guide.productId,
  };
}

export function attachmentJson(visit: Visit, attachment: Attachment): AttachmentJson {
  return {
    id: attachment.id,
    name: attachment.name,
    image: imageOf(attachment.picture),
    download: visit.href(attachmentPath(attachment.id)),
    mimetype: attachment.type,
    size: attachment.size,
  };
}

export async function guideJson(visit: Visit, guide: Guide): Promise<Answers['GET /api/blog/:id']> {
  const card = guideCardJson(visit, guide);
  const { content } = guide;
  if (!content)
    return { ...card, locked: true, price: guide.offer && toMajor(guide.offer.price.amount) };
  const offers = content.materials.map((material) => material.offer);
  const products = await productsJson(visit, offers);
  return {
    ...card,
    locked: false,
    body: content.body,
    materials: content.materials.map(({ quantity }, index) => ({
      product: found(products[index]),
      quantity,
    })),
    attachments: content.attachments.map((attachment) => attachmentJson(visit, attachment)),
  };
}
