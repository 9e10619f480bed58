import type { Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { Language } from '../../common/markets';
import type { ByLanguage } from '../catalog';

/** What is left out stays as it was, and a `null` text removes that translation. */
export interface Draft<Fields, Text> {
  id?: number;
  fields?: Partial<Fields>;
  texts?: ByLanguage<Text | null>;
}

/** A row with its texts in all languages. */
export interface Whole<Fields, Text> {
  id: number;
  fields: Fields;
  texts: ByLanguage<Text>;
}

/** Shown from the start, included, until the end, excluded. */
export interface Schedule {
  visible: boolean;
  starts_at: Instant | null;
  ends_at: Instant | null;
}

export type LegalKind = 'terms' | 'privacy' | 'accessibility';

export interface PageFields {
  kind: LegalKind | null;
  visible: boolean;
  in_footer: boolean;
  /** The owner has not confirmed the text yet, and the page says so. */
  draft: boolean;
  position: number;
  /** Rises with every save of its form, which can so tell that someone else has saved. */
  revision: number;
  updated_at: Instant;
}

export interface PageText {
  title: string;
  /** Left out, it stays as it was, or is made from the first title. */
  slug?: string;
  /** HTML or plain text, which may hold placeholders such as `{company.name}`. */
  body?: string;
}

export type PageDraft = Draft<Omit<PageFields, 'revision' | 'updated_at'>, PageText>;
export type WholePage = Whole<PageFields, Required<PageText>>;

export interface PageLink {
  title: string;
  /** Without the language prefix. */
  path: string;
}

export interface StaticPage extends PageLink {
  id: number;
  kind: LegalKind | null;
  slug: string;
  /** Safe HTML with the shop's details filled in. */
  html: string;
  /** The language of the text, which is Slovak when there is no translation. */
  language: Language;
  alternates: Record<Language, string>;
  isDraft: boolean;
  updatedAt: Instant;
}

export type BannerSize = 'mobile' | 'pc';

export interface BannerFields extends Schedule {
  size: BannerSize;
  /** A path of the shop without the language prefix, a web address, or nothing. */
  url: string;
  /** The promotion's name for analytics. */
  ecommerce: string;
  picture: Picture;
  /** The picture holds its own words, so it is shown whole and alone. */
  bare: boolean;
  position: number;
}

export interface BannerText {
  title: string;
  text?: string;
  button?: string;
}

export type BannerDraft = Draft<BannerFields, BannerText>;
export type WholeBanner = Whole<BannerFields, Required<BannerText>>;
export type Banner = { id: number } & BannerFields & Required<BannerText>;

export type OverlaySeverity = 'info' | 'success' | 'warn' | 'error';
export type OverlayPosition = 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';

export interface OverlayFields extends Schedule {
  /** A path without the language prefix, which may end in `*`. Empty for every page. */
  route: string;
  /** A CSS selector. With one, the message is a popover on that element. */
  target: string;
  severity: OverlaySeverity;
  position: OverlayPosition;
  /** Milliseconds. */
  show_delay: number;
  hide_delay: number | null;
  /** It waits until the earlier messages of the sequence have gone. */
  sequence: boolean;
}

export interface OverlayText {
  text: string;
}

export type OverlayDraft = Draft<OverlayFields, OverlayText>;
export type WholeOverlay = Whole<OverlayFields, OverlayText>;
export type Overlay = { id: number } & OverlayFields & OverlayText;
