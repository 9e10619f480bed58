import type { Picture } from '../../src/common/images';
import type { Country, Language } from '../../src/common/markets';
import type { Account } from '../../src/shop/customers';
import type { OverlayMessage } from '../content/OverlayMessages';

export interface FrameLink {
  name: string;
  /** Without the language prefix, or a web address. */
  path: string;
}

export interface Company {
  name: string;
  street: string;
  town: string;
  number: string;
  taxNumber: string;
  vatNumber: string;
  register: string;
}

/** What the footer says on every page. */
export interface FooterFacts {
  name: string;
  tagline: string;
  email: string;
  phone: string;
  company: Company;
  shopping: FrameLink[];
  /** Sections that exist only while the owner runs them, such as live streams. */
  events: FrameLink[];
  pages: FrameLink[];
}

/** The parts of the header that many pages share, already rendered. */
export interface HeaderHtml {
  menu: string;
  search: string;
  guestButtons: string;
  shortcuts: string;
}

/** What the header and the footer show. */
export interface Frame {
  name: string;
  logo: Picture | null;
  isDemo: boolean;
  /** The page's address in each language, with the prefix. */
  addresses: Record<Language, string>;
  /** Those that are switched on. */
  languages: Language[];
  countries: Country[];
  header: HeaderHtml;
  /** `FooterColumns`, already rendered. */
  footerHtml: string;
  overlays: OverlayMessage[];
  account: Account | undefined;
  cart: { quantity: number; total: number };
}
