import type { DataPart } from './part';

export const claimParts: DataPart[] = [];
