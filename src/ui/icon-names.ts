/** The Lucide icons of a guest's way from the home page to an order. */
const FREQUENT_ICONS = [
  'arrow-left',
  'arrow-right',
  'bell',
  'check',
  'chevron-down',
  'chevron-left',
  'chevron-right',
  'circle-alert',
  'circle-check',
  'coins',
  'download',
  'file-text',
  'gift',
  'globe',
  'heart',
  'house',
  'image',
  'info',
  'key-round',
  'layout-grid',
  'list',
  'lock',
  'log-in',
  'mail',
  'map-pin',
  'menu',
  'minus',
  'moon',
  'pencil',
  'phone',
  'play',
  'plus',
  'refresh-cw',
  'search',
  'shopping-bag',
  'sliders-horizontal',
  'sparkles',
  'sun',
  'thumbs-down',
  'thumbs-up',
  'ticket',
  'trash-2',
  'triangle-alert',
  'truck',
  'user',
  'x',
] as const;

/** Those of the account, the back office and the rarer pages, which a first view does without. */
const OTHER_ICONS = [
  'archive',
  'arrow-down',
  'arrow-up',
  'badge-check',
  'banknote',
  'book-open',
  'boxes',
  'building-2',
  'calendar',
  'chart-column',
  'clock',
  'copy',
  'credit-card',
  'external-link',
  'eye',
  'eye-off',
  'folder',
  'history',
  'landmark',
  'layout-dashboard',
  'link',
  'lock-open',
  'log-out',
  'map',
  'megaphone',
  'message-circle',
  'package',
  'package-check',
  'printer',
  'qr-code',
  'receipt',
  'rocket',
  'rotate-ccw',
  'scissors',
  'send',
  'settings',
  'shield-check',
  'star',
  'store',
  'tag',
  'upload',
  'users',
  'video',
  'vote',
  'wallet',
] as const;

export type IconName = (typeof FREQUENT_ICONS | typeof OTHER_ICONS)[number];

interface Sprite {
  file: string;
  names: readonly IconName[];
}

/** The address changes with the list, so that browsers may keep the sprite for ever. */
function spriteOf(names: readonly IconName[]): Sprite {
  const listChecksum = [...names.join()].reduce(
    (checksum, letter) => (checksum * 31 + letter.charCodeAt(0)) % 1_679_609,
    0,
  );
  return { file: `assets/icons-${listChecksum.toString(36)}.svg`, names };
}

/** The build writes these files. */
export const SPRITES = [spriteOf(FREQUENT_ICONS), spriteOf(OTHER_ICONS)];

export const ICON_ADDRESSES = new Map(
  SPRITES.flatMap(({ file, names }) => names.map((name) => [name, `/${file}#${name}`] as const)),
);
