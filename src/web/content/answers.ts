import { z } from 'zod';
import { BANNER_SIZES, OVERLAY_POSITIONS, OVERLAY_SEVERITIES } from '../../shop/content';
import type { CallDescriptions } from '../api/description';
import { flag, list, moment, named, text, whole } from '../api/shapes';

const BANNER_IMAGE = named('BannerImage', {
  size: z.enum(BANNER_SIZES),
  file: z.object({
    path: text.describe('Under `/data/files/`'),
    name: text,
    width: whole,
    height: whole,
  }),
});

const BANNER = named('Banner', {
  id: whole,
  ...BANNER_IMAGE.shape,
  url: text.nullable(),
  ecommerce: text.nullable(),
  title: text,
  text,
  button: text,
  bare: z
    .boolean()
    .describe('The picture holds its own words: show it whole, and nothing beside it'),
});

const OVERLAY = named('Overlay', {
  id: whole,
  text,
  target: text.nullable().describe('The CSS selector of what it points at'),
  severity: z.enum(OVERLAY_SEVERITIES),
  position: z.enum(OVERLAY_POSITIONS),
  show_delay: whole.describe('Milliseconds'),
  hide_delay: whole.nullable().describe('Milliseconds; null until it is closed'),
  sequence: flag,
});

const STATIC_POST = named('StaticPost', {
  id: whole,
  title: text,
  slug: text,
  url: text,
  content: text.describe('HTML'),
  draft: flag,
  updated_at: moment,
});

export type BannerJson = z.infer<typeof BANNER>;
export type OverlayJson = z.infer<typeof OVERLAY>;
export type StaticPostJson = z.infer<typeof STATIC_POST>;

export const CONTENT_CALLS = {
  'GET|POST /api/banner': { summary: 'The banners that are shown now', answer: list(BANNER) },
  'GET /api/banner/:id': { summary: 'One banner', answer: BANNER },
  'GET /api/banner/:id/images': { summary: 'The picture of a banner', answer: list(BANNER_IMAGE) },
  'GET|POST /api/overlay': {
    summary: 'The messages of one page, or of all',
    headers: { 'X-Referrer-Route': 'The path of the page, in place of `route`' },
    answer: list(OVERLAY),
  },
  'GET /api/overlay/:id': { summary: 'One message', answer: OVERLAY },
  'GET /api/static-post': { summary: 'The information pages', answer: list(STATIC_POST) },
  'POST /api/static-posts': {
    summary: 'Find information pages by id or slug',
    answer: list(STATIC_POST),
  },
  'GET /api/static-post/:id': { summary: 'One information page', answer: STATIC_POST },
} satisfies CallDescriptions;
