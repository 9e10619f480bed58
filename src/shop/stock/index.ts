export {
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
