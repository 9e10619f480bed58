export type { OldOrder, OldOrderRow } from './types';
