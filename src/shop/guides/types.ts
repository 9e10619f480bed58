import type { Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { Minor } from '../../common/money';
import type { ByLanguage, Offer } from '../catalog';

export type ObtainMode = 'purchase' | 'points' | 'free';

export interface GuideFields {
  /** A category of the type `blog`. */
  category_id: number;
  picture: Picture | null;
  /** Null in a draft. A guide with a later moment appears then. */
  published_at: Instant | null;
  /** Null in a guide that is open to everyone. */
  obtain_mode: ObtainMode | null;
  /** In the mode `purchase`: the product of the type `attachment` that is bought for it. */
  product_id: number | null;
  /** In the mode `points`. */
  points_price: number | null;
}

export interface GuideRow extends GuideFields {
  id: number;
  /** Rises with every save, so that a form can tell that someone else has saved meanwhile. */
  revision: number;
  created_at: Instant;
  updated_at: Instant;
}

export interface GuideText {
  title: string;
  slug: string;
  /** Sanitised HTML. It is public, also in a locked guide. */
  short: string;
  /** Sanitised HTML. */
  body: string;
}

/** A product that a guide calls for. */
export interface MaterialLine {
  id: number;
  quantity: number;
}

/** What is left out stays as it was. A new guide needs a category and a Slovak title. */
export interface GuideDraft {
  id?: number;
  /** Refuses the save when the stored guide has moved on from this revision. */
  revision?: number;
  fields?: Partial<GuideFields>;
  /** Null removes a translation. Texts may be plain or HTML; a new title makes a new slug. */
  texts?: ByLanguage<Partial<GuideText> | null>;
  materials?: MaterialLine[];
  attributeValueIds?: number[];
  attachmentIds?: number[];
}

/** All that is stored of a guide. It can be saved again as a draft. */
export interface WholeGuide extends Required<GuideDraft> {
  fields: GuideFields;
  texts: ByLanguage<GuideText>;
}

/** What anyone may see of a guide, locked or not. */
export interface GuideCard {
  id: number;
  title: string;
  slug: string;
  /** Without the language prefix. */
  path: string;
  /** Sanitised HTML. */
  short: string;
  /** The words of `short`, cut to the length of a card. */
  summary: string;
  picture: Picture | null;
  category: { id: number; name: string; slug: string; path: string };
  publishedAt: Instant | null;
  updatedAt: Instant;
  obtainMode: ObtainMode | null;
  productId: number | null;
  pointsPrice: number | null;
}

export interface Attachment {
  id: number;
  name: string;
  fileName: string;
  /** The media type. */
  type: string;
  /** In bytes. */
  size: number;
  picture: Picture | null;
}

export interface Material {
  offer: Offer;
  quantity: number;
  /** How many of that quantity can go into the cart now, and what they cost together. */
  available: number;
  amount: Minor;
}

/** What a lock keeps back. */
export interface GuideContent {
  /** Sanitised HTML. */
  body: string;
  materials: Material[];
  attachments: Attachment[];
}

/** A guide as one reader may see it. */
export interface Guide extends GuideCard {
  /** Null while it is locked for the reader. */
  content: GuideContent | null;
  /** While it is locked, the product that opens it, if that is on sale. */
  offer: Offer | null;
}

/** Keys of values by the key of their attribute. A guide needs one value of every attribute. */
export type GuideFilter = Map<string, string[]>;

export interface GuideQuery {
  /** With the categories below it. */
  categoryId?: number;
  /** Words of the title, or the id. */
  search?: string;
  filter?: GuideFilter;
  ids?: number[];
}

export interface FilterGroup {
  key: string;
  name: string;
  options: { key: string; name: string; color: string | null }[];
}

export type UnlockTarget = { guideId: number } | { attachmentId: number };

/** Each purchase is a source of its own, so that refunding one leaves the others standing. */
export type UnlockSource = 'free' | 'staff' | `order:${number}` | `points:${number}`;
