/** What `styles.ts` leaves out: the sheet that the cart, the account and the rarer pages add. */
import.meta.glob(['../../src/ui/styles/*.other.css', '../*/*.other.css'], { eager: true });
import.meta.glob(
  [
    '../**/*.css',
    '!../{catalog,content,favorites,guides,layout,reviews,search,sellers,storefront}/*.css',
    '!**/admin/**',
    '!**/*.lazy.css',
  ],
  { eager: true },
);
