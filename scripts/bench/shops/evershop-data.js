// EverShop has no import, and its seed downloads pictures, so the catalogue goes in by SQL.
import { ATTRIBUTES, CATEGORIES, makeCatalog } from '../catalog.js';

export const OPTIONS = ATTRIBUTES.flatMap((attribute, index) =>
  attribute.values.map((value) => ({ attribute, attributeId: index + 1, value })),
);

export function optionId(value) {
  return OPTIONS.findIndex((option) => option.value === value) + 1;
}

async function insert(client, table, rows) {
  const columns = Object.keys(rows[0]).join();
  const source = `select ${columns} from json_populate_recordset(null::${table}, $1)`;
  const sql = `insert into ${table} (${columns}) overriding system value ${source}`;
  await client.query(sql, [JSON.stringify(rows)]);
}

function groupingRows() {
  return {
    category: CATEGORIES.map((_, index) => ({ category_id: index + 1, status: true })),
    category_description: CATEGORIES.map(({ name, slug }, index) => ({
      category_description_category_id: index + 1,
      name,
      url_key: slug,
    })),
    attribute: ATTRIBUTES.map(({ name, slug }, index) => ({
      attribute_id: index + 1,
      attribute_code: slug,
      attribute_name: name,
      type: 'select',
      display_on_frontend: true,
      is_filterable: true,
    })),
    attribute_group_link: ATTRIBUTES.map((_, index) => ({ attribute_id: index + 1, group_id: 1 })),
    attribute_option: OPTIONS.map(({ attribute, attributeId, value }) => ({
      attribute_option_id: optionId(value),
      attribute_id: attributeId,
      attribute_code: attribute.slug,
      option_text: value.name,
    })),
  };
}

function productRows(products) {
  return {
    product: products.map(({ id, code, cents, category }) => ({
      product_id: id,
      sku: code,
      price: cents / 100,
      weight: 0.1,
      status: true,
      category_id: CATEGORIES.indexOf(category) + 1,
    })),
    product_description: products.map(({ id, name, slug, description }) => ({
      product_description_product_id: id,
      name,
      description,
      url_key: slug,
    })),
    product_inventory: products.map(({ id, stock }) => ({
      product_inventory_product_id: id,
      qty: stock,
      manage_stock: true,
      stock_availability: true,
    })),
    product_image: products.map(({ id, picture }) => ({
      product_image_product_id: id,
      origin_image: `/assets/catalog/${picture}`,
      is_main: true,
    })),
    product_attribute_value_index: products.flatMap(({ id, values }) =>
      values.map((value, index) => ({
        product_id: id,
        attribute_id: index + 1,
        option_id: optionId(value),
        option_text: value.name,
      })),
    ),
  };
}

const ADDRESSES = `
  insert into url_rewrite (entity_type, entity_uuid, request_path, target_path)
  select 'category', uuid, '/' || url_key, '/category/' || uuid
    from category join category_description on category_description_category_id = category_id
  union all
  select 'product', uuid, '/' || url_key, '/product/' || uuid
    from product join product_description on product_description_product_id = product_id`;

export async function loadEvershop(client) {
  await client.query('begin');
  // Without its triggers, which would queue 10,000 events and handle them during the measurement.
  await client.query('set local session_replication_role = replica');
  await client.query('truncate category, attribute, product, url_rewrite, event cascade');
  const tables = { ...groupingRows(), ...productRows(makeCatalog()) };
  for (const [table, rows] of Object.entries(tables)) await insert(client, table, rows);
  await client.query(ADDRESSES);
  await client.query('commit');
  await client.query('vacuum analyze');
}
