import { saveCategory } from '../../src/shop/catalog';
import { loadEarnings } from '../../src/shop/sellers';
import { signedIn } from '../support/accounts';
import { CALLS, drawPng, multipart } from './market';

export async function addCategory(shop, name) {
  return saveCategory(await shop.open(), { texts: { sk: { name } } });
}

/** Gives a function that signs a new seller in, with short forms of what they and `admin` do. */
export async function sellerOpener(shop, admin) {
  const png = await drawPng();
  const category_id = await addCategory(shop, 'Hračky');

  return async function openSeller(name = 'Dielňa', isApproved = true) {
    const seller = await signedIn(shop, { roles: ['ROLE_SELLER'] });
    const { id } = (
      await seller.post(`${CALLS}/data`, multipart({ name }, { image: ['a.png', png] }))
    ).json;
    const review = (path, fields = {}) =>
      admin.post(`/admin/sellers/${id}${path}/review`, {
        verdict: 'approved',
        category_id,
        ...fields,
      });
    const add = (fields = {}, files = {}) =>
      seller.post(
        `${CALLS}/product`,
        multipart({ name: 'Macko', price: 20, ...fields }, { image: ['a.png', png], ...files }),
      );
    if (isApproved) await review('');
    return Object.assign(seller, {
      id,
      review,
      add,
      update: (fields, files?) => seller.post(`${CALLS}/product/update`, multipart(fields, files)),
      earnings: async () => loadEarnings(await shop.open(), seller.accountId),
      async sell(fields = {}) {
        const productId = (await add(fields)).json.id;
        await review(`/products/${productId}`);
        return productId;
      },
    });
  };
}
