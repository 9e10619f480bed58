// The native addon outlives a test file, and would keep throwing the first file's error class.
require('better-sqlite3/build/Release/better_sqlite3.node').isInitialized = false;
