import {
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import type { MenuItemJson } from '../../src/web/catalog/answers';
import { call } from '../core/api';
import { island } from '../core/island';
import { type MenuItem, MenuRow } from './MenuRow';

interface Level {
  id: number;
  name: string;
  url: string;
  items: MenuItem[];
}

async function loadSubcategories(parentId: number): Promise<MenuItem[]> {
  const { items } = await call<{ items: MenuItemJson[] }>(`/api/category?parent_id=${parentId}`);
  return items
    .filter((item) => item.visible_menu)
    .map(({ id, name, path, visible_children }) => ({
      id,
      name,
      url: path,
      hasChildren: visible_children.length > 0,
    }));
}

/** Drills down through the categories of the drawer. Its `children` are the top level. */
function MegaMenu({ children }: { children: ReactNode }): ReactElement {
  const { t } = useLocale();
  const [trail, setTrail] = useState<Level[]>([]);
  const root = useRef<HTMLDivElement>(null);
  const nextFocus = useRef<string>(undefined);
  const level = trail.at(-1);

  useEffect(() => {
    if (nextFocus.current) root.current?.querySelector<HTMLElement>(nextFocus.current)?.focus();
  }, [trail]);

  async function open(button: HTMLElement): Promise<void> {
    const link = button.previousElementSibling as HTMLAnchorElement;
    const id = Number(button.dataset.category);
    button.ariaBusy = 'true';
    try {
      const items = await loadSubcategories(id);
      nextFocus.current = '.menu-level > a';
      setTrail([...trail, { id, name: link.text, url: link.href, items }]);
    } catch {
      // The category's own page lists the same subcategories, or says what is wrong.
      link.click();
    } finally {
      button.ariaBusy = null;
    }
  }

  function goUpTo(depth: number): void {
    nextFocus.current = `[data-category="${trail[depth]?.id}"]`;
    setTrail(trail.slice(0, depth));
  }

  function onClick(event: MouseEvent): void {
    const button = (event.target as Element).closest<HTMLElement>('[data-category]');
    if (button) void open(button);
  }

  return (
    <div ref={root} onClick={onClick}>
      {level && (
        <div className="menu-level">
          <div className="row between">
            <Button
              type="button"
              look="quiet"
              icon="arrow-left"
              onClick={() => goUpTo(trail.length - 1)}
            >
              {t('layout.drill.back')}
            </Button>
            <Button
              type="button"
              look="quiet"
              icon="house"
              label={t('layout.drill.home')}
              onClick={() => goUpTo(0)}
            />
          </div>
          <a href={level.url}>{level.name}</a>
          <ul className="bare-list">
            {level.items.map((item) => (
              <MenuRow key={item.id} {...item} />
            ))}
          </ul>
        </div>
      )}
      <div className="menu-top">{children}</div>
    </div>
  );
}

export default island(MegaMenu, { name: 'layout/MegaMenu', texts: ['layout.drill'] });
