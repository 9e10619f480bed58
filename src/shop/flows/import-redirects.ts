import type { ImportKind } from '../imports';

export const redirectImport: ImportKind = () => undefined;
