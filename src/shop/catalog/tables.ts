import type { Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { Language } from '../../common/markets';
import type { Currency, Minor } from '../../common/money';
import type { PriceTier } from '../../common/price-tiers';
import type { PlainTexts } from '../../common/product-fields';
import type { Thousandths } from '../../common/quantities';
import type { Table } from '../../platform/database';
import type { Deal } from './deals';
import type { BulkChange } from './plan-bulk-change';
import type { PriceList } from './price-lists';
import type { PriceRow } from './prices';
import type { Sale } from './sales';
import type { CategoryText } from './save-category';
import type { CategoryType, OwnRow, ProductTag } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    categories: Table<
      {
        id: number;
        parent_id: number | null;
        type: CategoryType;
        position: number;
        visible: boolean;
        visible_menu: boolean;
        picture: Picture | null;
        /** Its id in the shop that it was imported from, such as `shoptet:712`. */
        import_key: string | null;
      },
      'id' | 'type' | 'position' | 'visible' | 'visible_menu'
    >;
    category_texts: Table<
      Required<CategoryText> & { category_id: number; language: Language },
      Exclude<keyof CategoryText, 'name' | 'slug'>
    >;
    category_slugs: Table<{ slug: string; category_id: number }>;
    products: Table<
      OwnRow,
      | 'id'
      | 'type'
      | 'ean'
      | 'visible'
      | 'unlisted'
      | 'supplier'
      | 'shelf'
      | 'manufacturer'
      | 'manufacturer_contact'
      | 'video_url'
      | 'variant_view'
      | 'is_gift_card'
      | 'position'
      | 'revision'
    >;
    product_texts: Table<
      PlainTexts & {
        product_id: number;
        language: Language;
        name: string;
        slug: string;
        own_name: string | null;
        name_ending: string;
      },
      keyof PlainTexts | 'name_ending'
    >;
    product_categories: Table<{ product_id: number; category_id: number }>;
    product_pictures: Table<
      {
        product_id: number;
        position: number;
        file: string;
        width: number;
        height: number;
        alt: string;
        source_url: string | null;
      },
      'alt'
    >;
    product_tags: Table<ProductTag & { product_id: number }>;
    product_options: Table<{ product_id: number; option_id: number }>;
    product_codes: Table<{ product_id: number; type: number; code: string }>;
    set_parts: Table<{ product_id: number; part_id: number; quantity: Thousandths }>;
    related_products: Table<{ product_id: number; related_id: number; position: number }>;
    attributes: Table<
      { id: number; key: string; position: number; filterable: boolean },
      'id' | 'position' | 'filterable'
    >;
    attribute_texts: Table<{ attribute_id: number; language: Language; name: string }>;
    attribute_values: Table<
      { id: number; attribute_id: number; key: string; color: string | null; position: number },
      'id' | 'position'
    >;
    attribute_value_texts: Table<{ value_id: number; language: Language; name: string }>;
    product_attribute_values: Table<{ product_id: number; value_id: number }>;
    product_prices: Table<PriceRow, 'regular_amount'>;
    price_history: Table<
      {
        id: number;
        product_id: number;
        currency: Currency;
        tier: PriceTier;
        amount: Minor | null;
        changed_at: Instant;
      },
      'id'
    >;
    regular_prices: Table<{
      product_id: number;
      currency: Currency;
      tier: PriceTier;
      amount: Minor;
    }>;
    price_lists: Table<PriceList, 'id' | 'discount' | 'shows_net'>;
    product_sales: Table<{ product_id: number; quantity: Thousandths }, 'quantity'>;
    product_figures: Table<
      { product_id: number; price: Minor | null; stock: Thousandths | null; pictures: number },
      'pictures'
    >;
    video_chapters: Table<{ id: number; video_id: string; seconds: number }, 'id'>;
    video_chapter_texts: Table<
      { chapter_id: number; language: Language; name: string; description: string },
      'description'
    >;
    deals: Table<Deal, 'id' | 'active'>;
    sales: Table<Required<Sale>, 'id' | 'imported'>;
    bulk_changes: Table<Required<BulkChange> & { id: number }, 'id' | 'choice'>;
    bulk_change_products: Table<{ change_id: number; product_id: number }>;
    stock_levels: Table<{ product_id: number; quantity: Thousandths }>;
  }
}
