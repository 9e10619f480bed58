/** What the server tells the browser about the owner's measuring and advertising tags. */

export const PURPOSES = ['statistics', 'marketing'] as const;
export type Purpose = (typeof PURPOSES)[number];

export type TagName = 'analytics' | 'ads' | 'manager' | 'meta' | 'heureka' | 'seznam';

export interface Tag {
  name: TagName;
  purpose: Purpose;
  id: string;
  src: string;
}

/** The purposes that the shop asks about, each with the third parties that serve it. */
export type Recipients = Partial<Record<Purpose, string[]>>;

export interface Measurement {
  recipients: Recipients;
  /** A page that is never measured has none. */
  tags?: Tag[];
}

export interface ConvertedItem {
  /** As in the feed that the service reads. */
  id: string;
  name: string;
  price: number;
  quantity: number;
}

/** What single tags need of a purchase beyond its event, in major units. */
export interface Conversion {
  /** Google's enhanced conversions. */
  buyer?: { sha256_email_address: string; sha256_phone_number: string };
  heureka?: { total: number; items: ConvertedItem[] };
  /** In crowns. `value` is without VAT. */
  seznam?: { value: number; tax: number; delivery: number; items: ConvertedItem[] };
}
