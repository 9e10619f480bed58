import type { Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { Language } from '../../common/markets';
import type { Table } from '../../platform/database';
import type { LegalKind } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    static_pages: Table<
      {
        id: number;
        kind: LegalKind | null;
        visible: boolean;
        in_footer: boolean;
        draft: boolean;
        position: number;
        revision: number;
        updated_at: Instant;
      },
      'id' | 'visible' | 'in_footer' | 'draft' | 'position' | 'revision'
    >;
    static_page_texts: Table<
      { page_id: number; language: Language; title: string; slug: string; body: string },
      'body'
    >;
    static_page_slugs: Table<{ slug: string; page_id: number }>;
    banners: Table<
      {
        id: number;
        size: string;
        url: string;
        ecommerce: string;
        picture: Picture;
        bare: boolean;
        position: number;
        visible: boolean;
        starts_at: Instant | null;
        ends_at: Instant | null;
      },
      'id' | 'url' | 'ecommerce' | 'bare' | 'position' | 'visible'
    >;
    banner_texts: Table<
      { banner_id: number; language: Language; title: string; text: string; button: string },
      'text' | 'button'
    >;
    overlays: Table<
      {
        id: number;
        route: string;
        target: string;
        severity: string;
        position: string;
        show_delay: number;
        hide_delay: number | null;
        sequence: boolean;
        visible: boolean;
        starts_at: Instant | null;
        ends_at: Instant | null;
      },
      'id' | 'route' | 'target' | 'severity' | 'position' | 'show_delay' | 'sequence' | 'visible'
    >;
    overlay_texts: Table<{ overlay_id: number; language: Language; text: string }>;
  }
}
