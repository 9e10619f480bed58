import { toIsoTime } from '../../common/dates';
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

export function sellerJson(seller: Seller): object {
  const { id, slug, name, description, picture, iban, company_number, is_vat_payer } = seller;
  return {
    ...{ id, slug, name, description, iban, company_number, is_vat_payer },
    image: picture?.file ?? null,
    activated_at: seller.activated_at === null ? null : toIsoTime(seller.activated_at),
    rejection: seller.rejection,
  };
}

export function commissionTypeJson(type: CommissionType): object {
  const { id, name, optional, mode } = type;
  const major = (amount: Minor | null): number | null => (amount === null ? null : toMajor(amount));
  const amounts = (['value', 'trigger', 'cap', 'min', 'max'] as const).map(
    (field) => [field, major(type[field])] as const,
  );
  return { id, name, optional, mode, ...Object.fromEntries(amounts) };
}

export function payoutJson({ id, paidAt, amount, note }: Payout): object {
  return { id, paidAt: toIsoTime(paidAt), amount: toMajor(amount), note };
}

export async function sellerProductsJson(
  visit: Visit,
  products: SellerProduct[],
): Promise<object[]> {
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
      attachment: attachmentId && { id: attachmentId, download, mimetype: 'application/pdf' },
      commission_types: typesInForce(types, product.chosenTypeIds).map(commissionTypeJson),
    };
  });
}
