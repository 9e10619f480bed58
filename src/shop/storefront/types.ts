import type { BenefitIcon, ProductSource, SectionKind } from '../../common/home-sections';
import type { Picture } from '../../common/images';
import type { LinkKind, Menu } from '../../common/menus';
import type { Whole } from '../content';

/** Each kind of section reads its own. */
export interface SectionOptions {
  count?: number;
  source?: ProductSource;
  productIds?: number[];
  categoryId?: number;
  /** None stands for the top categories. */
  categoryIds?: number[];
  picture?: Picture | null;
  phonePicture?: Picture | null;
  isPictureLast?: boolean;
  /** A path of the shop without the language prefix, a web address, or nothing. */
  url?: string;
  icons?: BenefitIcon[];
}

export interface SectionFields {
  kind: SectionKind;
  position: number;
  visible: boolean;
  options: SectionOptions;
}

/** Each empty part falls back to the Slovak one, and then to the shop's usual words. */
export interface SectionText {
  title: string;
  /** Sanitised HTML in a section of text, and plain words elsewhere. */
  text: string;
  button: string;
  benefits: { title: string; text: string }[];
}

export type WholeSection = Whole<SectionFields, SectionText>;

export interface LinkFields {
  menu: Menu;
  kind: LinkKind;
  position: number;
  visible: boolean;
  category_id: number | null;
  page_id: number | null;
}

export interface LinkText {
  /** Without one, a link is called as its target is. */
  title: string;
  url: string;
  /** The link is left out in this language. */
  hidden: boolean;
}

export type WholeLink = Whole<LinkFields, LinkText>;
