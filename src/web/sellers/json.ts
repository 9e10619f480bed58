import { toIsoTime, toIsoTimeOrNull } from '../../common/dates';
import { mediumImagePath } from '../../common/images';
import { type Minor, toMajor } from '../../common/money';
import { SELLER_PATHS } from '../../common/sellers';
import { loadCategoryTree } from '../../shop/catalog';
import {
  type CommissionType,
  type Payout,
  type Seller,
  type SellerProduct,
  listCommissionTypes,
  typesInForce,
} from '../../shop/sellers';
import type { Visit } from '../core/visit';
import type { SellerProductJson, PayoutJson, CommissionTypeJson, SellerJson } from './answers';

export function sellerJson(seller: Seller): SellerJson {
  const { id, slug, name, description, picture, iban, company_number, is_vat_payer } = seller;
  return {
    ...{ id, slug, name, description, iban, company_number, is_vat_payer },
    image: picture?.file ?? null,
    activated_at: toIsoTimeOrNull(seller.activated_at),
    rejection: seller.rejection,
  };
}

export function commissionTypeJson(type: CommissionType): CommissionTypeJson {
  const { id, name, optional } = type;
  const major = (amount: Minor | null): number | null => (amount === null ? null : toMajor(amount));
  return {
    id,
    name,
    optional,
    mode: type.mode as CommissionTypeJson['mode'],
    value: toMajor(type.value),
    trigger: major(type.trigger),
    cap: major(type.cap),
    min: major(type.min),
    max: major(type.max),
  };
}

export function payoutJson({ id, paidAt, amount, note }: Payout): PayoutJson {
  return { id, paidAt: toIsoTime(paidAt), amount: toMajor(amount), note };
}

export async function sellerProductsJson(
  visit: Visit,
  products: SellerProduct[],
): Promise<SellerProductJson[]> {
  const types = await listCommissionTypes(visit.shop);
  const categories = (await loadCategoryTree(visit.shop, visit.language)).byId;
  return products.map((product) => {
    const { id, name, description, type, rejection, picture, attachmentId } = product;
    const category = categories.get(product.categoryId ?? 0);
    const download = visit.href(`${SELLER_PATHS.products}/${id}/pdf`);
    return {
      ...{ id, name, description, type, rejection },
      price: toMajor(product.price),
      visible: product.state,
      image_filename: picture?.file ?? null,
      image_medium: picture && mediumImagePath(picture.file),
      category: category ? { name: category.name } : null,
      attachment_id: attachmentId,
      attachment:
        attachmentId === null ? null : { id: attachmentId, download, mimetype: 'application/pdf' },
      commission_types: typesInForce(types, product.chosenTypeIds).map(commissionTypeJson),
    };
  });
}
