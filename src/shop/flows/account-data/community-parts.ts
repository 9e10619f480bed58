import type { DataPart } from './part';

export const communityParts: DataPart[] = [];
