import type { DataPart } from './part';

export const sellerParts: DataPart[] = [];
