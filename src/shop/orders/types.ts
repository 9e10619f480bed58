import type { Address } from '../../common/addresses';
import type { Day, Instant } from '../../common/dates';
import type { PickupPoint } from '../../common/delivery';
import type { Picture } from '../../common/images';
import type { Country, Language } from '../../common/markets';
import type { Measured, SaleUnit } from '../../common/measures';
import type { Currency, Minor } from '../../common/money';
import type { ChosenOption } from '../../common/options';
import type { FULFILMENTS, ORDER_STATES, PAYMENT_STATES } from '../../common/order-states';
import type { TaxRegime, VatClass, VatProof } from '../../common/vat';
import type { PriceSteps } from '../cart';
import type { BuyerTier, DealTerms, SetPart } from '../catalog';
import type { Discount, StaffDiscount } from '../pricing';

export type OrderState = (typeof ORDER_STATES)[number];
export type PaymentState = (typeof PAYMENT_STATES)[number];
export type Fulfilment = (typeof FULFILMENTS)[number];

/** The voucher as it stood when the order was placed, for pricing a correction. */
export interface VoucherTerms {
  discount: Discount;
  category_ids: number[];
  product_ids: number[];
}

export interface OrderRow {
  id: number;
  /** The document number, which is also the variable symbol. It opens nothing by itself. */
  number: number;
  /** Unguessable: whoever has it may see the order. Keep it out of logs and analytics. */
  reference: string;
  cart_id: number | null;
  submission_key: string | null;
  account_id: number | null;
  language: Language;
  currency: Currency;
  tier: BuyerTier;
  /** The key of the buyer's price list, where staff had given them one. */
  price_group: string | null;
  tax_regime: TaxRegime;
  tax_country: Country;
  vat_proof: VatProof | null;
  email: string;
  phone: string;
  delivery_address: Address;
  billing_address: Address;
  note: string;
  /** Folded names, town, e-mail and phone, for the staff's search. */
  search_text: string;
  /** Null for an order of downloads only. */
  company: number | null;
  /** The owner's name for the company; empty for the built-in one. */
  company_name: string;
  pickup_point: PickupPoint | null;
  /** Null when there was nothing to pay. */
  payment: number | null;
  /** On invoice: the days that the buyer was given to pay. */
  due_days: number | null;
  /** A copy from its present invoice, by which debts are listed and chased. */
  due_on: Day | null;
  weight_grams: number;
  promised_send_day: Day | null;
  promised_delivery_day: Day | null;
  parcel_count: number;
  /** Those of all its parcels, which `trackingNumbersOf` tells apart. */
  tracking_number: string;
  voucher_id: number | null;
  voucher_code: string;
  voucher_terms: VoucherTerms | null;
  /** Those three for two that it had when it was placed. */
  deal_terms: DealTerms[] | null;
  deal_saving: Minor;
  /** After three for two, and before the voucher. */
  subtotal: Minor;
  /** The voucher's and `staff_discount`. */
  discount: Minor;
  staff_discount: Minor;
  /** As staff gave it, so that a percentage follows later corrections. */
  staff_discount_terms: StaffDiscount | null;
  shipping: Minor;
  /** The part of `shipping` that the way of paying costs. */
  payment_fee: Minor;
  alignment: Minor;
  /** Whether its total is rounded to the nearest coin, as the shop was set when it was placed. */
  is_aligned: boolean;
  total: Minor;
  vat: Minor;
  paid: Minor;
  /** The part of `paid` that a gift card gave when the order was placed. */
  paid_by_gift_card: Minor;
  /** The card's part of the present total: what it gave, less what corrections put back on it. */
  gift_card_share: Minor;
  refunded: Minor;
  /** Refunds that are owed and not yet paid out. */
  refund_due: Minor;
  /** The part of the total that refunds or a cancellation have taken back. */
  credited: Minor;
  /** The cash on delivery that its parcel left with. */
  cash_to_collect: Minor;
  state: OrderState;
  payment_state: PaymentState;
  fulfilment: Fulfilment;
  revision: number;
  terms_id: number | null;
  heureka_consent: boolean;
  digital_consent: boolean;
  /** What brought the buyer, in lower case. All three are empty where that is not known. */
  utm_source: string;
  utm_medium: string;
  utm_campaign: string;
  created_at: Instant;
  reminded_at: Instant | null;
  /** When it was paid in full. Null again once that payment is reversed. */
  paid_at: Instant | null;
  /** Outlasts a reversal, as the invoice does. */
  first_paid_at: Instant | null;
  sent_at: Instant | null;
  delivered_at: Instant | null;
}

export type LineKind = 'goods' | 'service' | 'gift' | 'shipping' | 'alignment';

export interface CommissionTerms {
  mode: number;
  /** Cents, or hundredths of a percent. */
  value: number;
  trigger: Minor | null;
  cap: Minor | null;
  min: Minor | null;
  max: Minor | null;
}

/** What one commission type asked of a seller's line at the sale, in EUR. */
export interface FrozenCommission {
  perPiece: Minor;
  /** The most for all the lines of its product. */
  cap: Minor | null;
  /** Only on a line with quantity breaks. */
  terms?: CommissionTerms;
}

/** A line is worth `unit_price × quantity − discount`, and an order's lines add up to its total. */
export interface OrderLine {
  id: number;
  order_id: number;
  revision: number;
  /** Shipping has one line for each VAT rate that it is spread over. */
  kind: LineKind;
  product_id: number | null;
  name: string;
  code: string;
  /** `unit_price` includes their surcharges. */
  options: ChosenOption[];
  no_withdrawal: boolean;
  quantity: number;
  sold_by: SaleUnit;
  unit_price: Minor;
  /** `deal_saving`, `staff_discount` and its share of the voucher. */
  discount: Minor;
  staff_discount: Minor;
  /** The three for two that its pieces count in. */
  deal_id: number | null;
  deal_saving: Minor;
  /** At the sale. Only admins may see these two. */
  supplier: string;
  /** Of one unit at the sale, in euros without VAT. */
  price_purchase: Minor | null;
  /** Null for the alignment and a gift card, which lie outside the VAT base. */
  vat_rate: number | null;
  vat_class: VatClass | null;
  is_download: boolean;
  seller_id: number | null;
  commissions: FrozenCommission[];
  points: number;
  /** The list price of a piece in euros, which the points go by. */
  euro_price: Minor;
  /** The quantity breaks of the day, by which a correction prices another quantity. */
  breaks: PriceSteps | null;
  /** What one piece of a set holds. */
  parts: (SetPart & Measured & { name: string; code: string })[];
  /** What one piece took from stock. */
  stock_use: SetPart[];
}

export type NewOrderLine = Omit<OrderLine, 'id' | 'order_id' | 'revision'>;

/** With the lines of its current revision. */
export interface Order extends OrderRow {
  lines: OrderLine[];
}

export interface OrderEvent {
  id: number;
  kind: string;
  details: Record<string, string | number | boolean | null>;
  staff_id: number | null;
  created_at: Instant;
}

/** How a line's product looks today. */
export interface LineProduct {
  /** Without the language prefix; null once the product is hidden. */
  path: string | null;
  picture: Picture | null;
}

export interface Buyer {
  email: string;
  phone: string;
  delivery: Address;
  billing: Address;
  note: string;
  heurekaConsent: boolean;
  digitalConsent: boolean;
}
