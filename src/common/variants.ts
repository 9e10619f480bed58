/** Of one product. One that release 0.1.0 stored with more keeps them, and takes no further one. */
export const MOST_VARIANTS = 2500;

/** In the address of a product's page: what is chosen so far, and where its list stands. */
export const VARIANT_FIELDS = { choice: 'vyber', search: 'hladat', page: 'strana' } as const;
