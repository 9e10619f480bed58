import type { ReactElement } from 'react';
import ProductFormIsland from '../../islands/sellers/ProductForm.island';
import { type FormState, blankForm } from '../../src/common/forms';
import { toMajor } from '../../src/common/money';
import { PRODUCT_STATE } from '../../src/common/sellers';
import type { CommissionType, SellerProduct } from '../../src/shop/sellers';
import { useLocale } from '../../src/ui/locale';
import { describeCommission } from './commission-terms';

interface ProductFormProps {
  type: SellerProduct['type'];
  types: CommissionType[];
  product?: SellerProduct;
  refused?: FormState;
}

function valuesOf(product: SellerProduct | undefined): FormState['values'] {
  if (!product) return {};
  const { name, description, price, chosenTypeIds } = product;
  return { name, description, price: toMajor(price).toFixed(2), commission_types: chosenTypeIds };
}

export function ProductForm({ type, types, product, refused }: ProductFormProps): ReactElement {
  const locale = useLocale();
  const describe = (each: CommissionType): string => describeCommission(locale, each);
  return (
    <ProductFormIsland
      type={type}
      product={product && { id: product.id, isApproved: product.state === PRODUCT_STATE.approved }}
      compulsory={types
        .filter((each) => !each.optional)
        .map((each) => `${locale.t('sellers.commission.title')} – ${describe(each)}`)}
      options={types
        .filter((each) => each.optional)
        .map((each) => ({ value: each.id, label: describe(each) }))}
      initial={refused ?? blankForm(valuesOf(product))}
    />
  );
}
