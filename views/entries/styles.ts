/** The sheet of every storefront page: the design system, the frame, and all that browsing needs. */
import.meta.glob(['../../src/ui/styles/*.css', '!**/*.other.css'], { eager: true });
import.meta.glob(
  [
    '../{catalog,content,favorites,guides,layout,reviews,search,sellers,storefront}/*.css',
    '!**/*.{lazy,other}.css',
  ],
  { eager: true },
);
