/** The fields that other programs rely on, by the name of their schema. They may only grow. */
export const REQUIRED_FIELDS = {
  Refusal: 'code message errors fields',
  Product: `id name url type visible price priceOld currencySymbol price_is_b2c quantity
    availability_days availability_text availability_severity inventoryStatus children_count
    image_filename tags.c_type tags.c_value tags_public.c_type ean codes.type codes.code
    code_public has_videos seller.name`,
  ProductList: `items total variant_view variant_view_setting.image variant_view_setting.id
    variant_view_setting.code variant_view_setting.name variant_view_setting.tag`,
  Availability: 'quantity availability_text availability_days availability_severity',
  GalleryImage: 'thumbnail_url text alt',
  CategoryMenuItem: `id name slug path position type visible_children visible_menu
    visible_menu_temp root`,
  CategoryTreeItem: 'id name slug visible canonical children',
  FilterGroup: 'label options styles',
  Review: 'name text pros cons rating recommends avatar',
  VideoChapter: 'id name description time',
  Blog: 'id title slug short image category.slug',
  Attachment: 'id name image download',
  Banner: 'size url ecommerce file.path file.name',
  Overlay: 'text target severity position show_delay hide_delay sequence',
  Cart: `quantity items services.group services.id services.price voucher.code voucher.type
    voucher.value voucher.applicablePrice subtotal voucher_price price_shipping price_alignment
    total messages`,
  CartItem: `id name quantity price_active product_quantity product_cart_limit manufactured
    product.id product.type product.category product.categoryCanonical product.slug
    product.image_medium`,
  VoucherCheck: 'message code type value applicablePrice',
  Gifts: `selected items.id items.amount_min items.amount_max items.item.image items.item.value
    items.item.price items.item.id`,
  Shipping: `items.company items.payment items.amountMin items.amountMax items.price items.sort
    companies.id companies.name companies.image payments.id company payment post package_address
    package_location country`,
  Address: `street town zip country.code country.name first_name last_name company_name
    company_number company_vat`,
  SavedAddress: 'delivery.street invoice.street phone.raw email.raw',
  Branch: `id name place active address.longitude address.latitude openingHoursCompact photos.size
    photos.filePath creditCardPayment`,
  Gateway: 'key name image',
  Purchase: `id hash purchase_created_at promise_send_date promise_delivery_date delivery_type.id
    delivery_type.name payment_type.name package.place package.location package.barcode
    package.street package.zip package.city package.country_code full_name street zip town
    country.code contact email invoice_street invoice_zip invoice_town invoice_country.code
    invoice_contact invoice_email company_name company_number company_vat user_note gift
    items.product.id items.product.url items.product.image_medium items.name items.text
    items.quantity items.price currency.symbol currency.round subtotal price_shipping
    price_alignment voucher_text voucher_price total_without_vat vat total price_payed
    invoices.number unique_products.name unique_products.image.url old_status step`,
  ClaimType: 'name description success fail',
  Profile: 'firstname lastname sex email phone birthday avatar',
  AddressList: `success mainId list.id list.first_name list.last_name list.street list.town
    list.zip list.country.name list.company_number list.company_vat`,
  PhoneList: 'mainId list.id list.clear',
  EmailList: 'mainId list.id list.raw',
  Notification: 'id text sentAt isSent recipientId date subject read',
  PointEntry: 'created_at value item_type item_id item.name expiration',
  PointItem: 'id name disabled',
  PointClaim: 'id',
  Voucher: `id code type value amount_from gift_item.value gift_item.image date_to expired_at
    activated_at`,
  Seller: 'id slug name description image activated_at',
  Payout: 'id paidAt amount note',
  SellerProduct: `id name description price image_filename category.name visible type attachment.id
    attachment.download attachment.mimetype attachment_id commission_types`,
  CommissionType: 'id name optional mode value trigger cap min max',
  Vote: 'name description count sum is_active',
  VoteChoice: 'name sum',
  Stream: 'id name description url live started_at count_user count_like count_comment chapters',
  StreamChapter: 'id type value sort timestamp stream',
};
