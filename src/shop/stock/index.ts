export {
  HAS_OWN_STOCK,
  STOCK_ACTIONS,
  type StockMovement,
  type StockedProduct,
  checkReceivable,
  countLowStock,
  enterStock,
  findStockedProduct,
  listStock,
  listStockMovements,
  lowStockTasks,
  receiveStock,
} from './stock-keeping';
export {
  COUNTS_IN_A_STEP,
  type CountFault,
  checkCounts,
  listStockedByCode,
  writeCounts,
} from './count-stock';
