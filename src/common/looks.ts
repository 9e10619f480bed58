/** The designed looks, and the choices that an owner may lay over them. */

export const STYLES = ['fair', 'workshop', 'cellar', 'studio'] as const;
export type Style = (typeof STYLES)[number];

/** The build copies these from their `@fontsource-variable` packages. */
export const HOSTED_FONTS = ['jost', 'lora', 'roboto-condensed'] as const;
export type HostedFont = (typeof HOSTED_FONTS)[number];

export const FONTS = ['system', 'system-serif', ...HOSTED_FONTS] as const;
export type Font = (typeof FONTS)[number];

export const FONT_SUBSETS = ['latin', 'latin-ext'] as const;
export type FontSubset = (typeof FONT_SUBSETS)[number];

export function fontFile(font: HostedFont, subset: FontSubset): string {
  return `assets/fonts/${font}-${subset}.woff2`;
}

export const PROPORTIONS = ['1/1', '4/3', '3/4', '2/3'] as const;
export const FITS = ['contain', 'cover'] as const;

export interface LookColors {
  accent: string;
  /** Behind the header and the footer. */
  band: string;
  /** Behind the page, in the light theme. */
  paper: string;
}

export interface Design extends LookColors {
  /** Takes the place of the look's own accent on dark grounds. */
  accentOnDark?: string;
  /** Text in the light theme. */
  ink: string;
  /** Behind the page, in the dark theme. */
  night: string;
  headingFont: Font;
  textFont: Font;
  proportions: (typeof PROPORTIONS)[number];
  fit: (typeof FITS)[number];
}

/** `fair` is what the storefront's own sheets draw. The others' rules are in `public/looks`. */
export const DESIGNS: Record<Style, Design> = {
  fair: {
    accent: '#be185d',
    band: '#ffffff',
    paper: '#fdfaf7',
    ink: '#2b2025',
    night: '#1a1518',
    headingFont: 'system-serif',
    textFont: 'system',
    proportions: '1/1',
    fit: 'contain',
  },
  workshop: {
    accent: '#ffb400',
    band: '#1f262d',
    paper: '#eef1f4',
    ink: '#161b20',
    night: '#101418',
    headingFont: 'roboto-condensed',
    textFont: 'roboto-condensed',
    proportions: '1/1',
    fit: 'contain',
  },
  cellar: {
    accent: '#7a2434',
    accentOnDark: '#dcb877',
    band: '#3d121c',
    paper: '#f7efe0',
    ink: '#2c1b17',
    night: '#18110e',
    headingFont: 'lora',
    textFont: 'lora',
    proportions: '3/4',
    fit: 'cover',
  },
  studio: {
    accent: '#111111',
    band: '#ffffff',
    paper: '#ffffff',
    ink: '#111111',
    night: '#0c0c0c',
    headingFont: 'jost',
    textFont: 'jost',
    proportions: '3/4',
    fit: 'cover',
  },
};

/** With it in the query, staff see a shoppers' page in the unpublished look. */
export const DRAFT_QUERY = { look: 'draft' };

export const LOOK_PATHS = {
  editor: '/admin/settings/look',
  draft: '/admin/settings/look/draft',
  discard: '/admin/settings/look/discard',
  draftSheet: '/admin/settings/look/draft.css',
} as const;
