import type { ImportKind } from '../imports';

export const customerImport: ImportKind = () => undefined;
