export const ADDRESS = {
  first_name: 'Eva',
  last_name: 'Malá',
  street: 'Dlhá 3',
  town: 'Nitra',
  zip: '949 01',
  country: 'sk',
};

export const ORDER = {
  email: 'eva@buyer.test',
  phone: '0903 111 222',
  delivery_address: ADDRESS,
  items: [{ code: 'VLNA', quantity: 3 }],
  company: 0,
  payment: 2,
};

/** Each call of the result gives what has changed in the list since the last. */
export async function follow(api, path) {
  let cursor = (await api.get(`${path}?limit=250`)).json.resume;
  return async () => {
    const page = (await api.get(`${path}?cursor=${cursor}`)).json;
    cursor = page.resume;
    return page.items;
  };
}
