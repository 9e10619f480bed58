/** For a child's environment: its threads share one pool, and large blocks go back as they are freed. */
export const SPARING_ALLOCATOR = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '131072' };
