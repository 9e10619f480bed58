import type { DemoGuide } from './guide';
import { CELEBRATIONS } from './guides/celebrations';
import { HANDWORK } from './guides/handwork';
import { SEASONS } from './guides/seasons';
import { WITH_CHILDREN } from './guides/with-children';

export const GUIDES: DemoGuide[] = [HANDWORK, CELEBRATIONS, WITH_CHILDREN, SEASONS].flat();
