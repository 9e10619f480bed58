import type { Instant } from '../../common/dates';
import type { Country } from '../../common/markets';
import type { Minor } from '../../common/money';
import type { ChosenOption } from '../../common/options';
import type { Phrase } from '../../common/phrases';
import type { VatClass, VatProof } from '../../common/vat';
import type { Offer, QuantityBreak, Viewer } from '../catalog';
import type { Credit } from '../credit';
import type { CardPayment } from '../gift-cards';
import type { WantedLine } from '../options';
import type { PriceableLine, PricedPurchase, Tax } from '../pricing';
import type { AppliedVoucher, Gift, OfferedGift, Service } from '../promotions';
import type { ChosenBranch, DeliveryOption, Parcel, PaymentOption } from '../shipping';

/** Whose cart is meant: the account's if someone is signed in, else the session's. */
export interface Shopper {
  viewer: Viewer;
  accountId?: number;
  cartId?: number;
}

/** A change that the shopper did not ask for, and has yet to see. */
export interface CartNotice {
  message: Phrase;
  reason?: Phrase;
  /** The choices that it took away. */
  cleared?: Partial<CartRow>;
  /** The boxes of an order form that was turned back. */
  ticked?: string[];
}

/** A removed line, with all that putting it back needs. */
export interface Removal extends WantedLine {
  /** Of its row, by which lines are sorted. */
  rowId: number;
  /** How many lines stood above it. */
  position: number;
  voucherId: number | null;
  giftId: number | null;
  at: Instant;
}

/** The choices as stored. Whether they still hold is decided by each quote. */
export interface CartRow {
  id: number;
  account_id: number | null;
  company: number | null;
  payment: number | null;
  pickup_point_id: string | null;
  /** Where a wholesale buyer wants the goods. */
  country: Country | null;
  voucher_id: number | null;
  gift_card_id: number | null;
  gift_id: number | null;
  service_ids: number[];
  /** What was typed into the order form so far. */
  details: Record<string, string>;
  vat_proof: VatProof | null;
  recent_add_keys: string[];
  notices: CartNotice[];
  removal: Removal | null;
  /** The fingerprint of the quote that the shopper last saw. */
  seen: string | null;
  revision: number;
  changed_at: Instant;
}

export interface Cart extends CartRow {
  /** Staff are entering it, and can take the money on the spot. */
  isAtCounter?: boolean;
  items: WantedLine[];
}

export interface QuoteLine extends PriceableLine {
  kind: 'goods' | 'service' | 'gift';
  /** Of the product, the service or the gift. */
  id: number;
  name: string;
  vatClass: VatClass;
  offer?: Offer;
  options?: ChosenOption[];
  isNoWithdrawal?: boolean;
  breaks?: PriceSteps | null;
}

/** A product's price at each quantity from zero on, as listed, and the step that a line is at. */
export interface PriceSteps {
  steps: Omit<QuantityBreak, 'net'>[];
  applied: number;
}

export interface QuotedItem {
  /** Names the line, since a product may have several. */
  key: string;
  offer: Offer;
  options: ChosenOption[];
  isNoWithdrawal: boolean;
  quantity: number;
  unitPrice: Minor;
  /** Null for a product without quantity breaks. */
  breaks: PriceSteps | null;
  /** What the unit price would be from a larger quantity on. */
  nextBreak?: Pick<QuantityBreak, 'from' | 'amount'> & { net?: Minor };
  /** The unit price without VAT, for a customer whose list shows prices so. */
  netPrice?: Minor;
  /** How many can be had, if that is fewer than the line holds. */
  available: number | null;
}

/** A stored choice that no longer holds. */
export interface Lapse extends CartNotice {
  /** The line as it may stay. A quantity of zero removes it. */
  line?: WantedLine;
}

/** A cart priced for one viewer at one moment. */
export interface Quote {
  viewer: Viewer;
  tax: Tax;
  items: QuotedItem[];
  quantity: number;
  /** False for a cart of downloads only. */
  isShipped: boolean;
  parcel: Parcel;
  offeredServices: Service[];
  services: Service[];
  offeredGifts: OfferedGift[];
  gift?: Gift;
  voucher?: AppliedVoucher;
  deliveryOptions: DeliveryOption[];
  delivery?: DeliveryOption;
  branch?: ChosenBranch;
  paymentOptions: PaymentOption[];
  payment?: PaymentOption;
  /** For a buyer who may pay on invoice. `fault` says that this cart is beyond their limit. */
  credit?: Credit & { fault?: Phrase };
  priced: PricedPurchase<QuoteLine>;
  /** A voucher is used once, whole: this much of its amount finds nothing to lower. */
  voucherLoss: Minor;
  giftCard?: CardPayment;
  /** The total, less what the gift card pays. */
  toPay: Minor;
  lapses: Lapse[];
  /** Changes with anything that the shopper must see again before ordering. */
  fingerprint: string;
}

/** A cart with the offers of its lines, by product id. */
export interface LoadedCart {
  cart: Cart;
  offers: Map<number, Offer>;
}
