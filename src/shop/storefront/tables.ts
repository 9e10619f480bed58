import type { Language } from '../../common/markets';
import type { Table } from '../../platform/database';
import type { SectionFields, SectionText } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    home_sections: Table<SectionFields & { id: number }, 'id' | 'position' | 'visible'>;
    home_section_texts: Table<
      SectionText & { section_id: number; language: Language },
      'title' | 'text' | 'button'
    >;
    menu_links: Table<
      {
        id: number;
        menu: string;
        kind: string;
        position: number;
        visible: boolean;
        category_id: number | null;
        page_id: number | null;
      },
      'id' | 'position' | 'visible'
    >;
    menu_link_texts: Table<
      { link_id: number; language: Language; title: string; url: string; hidden: boolean },
      'title' | 'url' | 'hidden'
    >;
  }
}
