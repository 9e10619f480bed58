export {
  STOCK_ACTIONS,
  type StockMovement,
  type StockedProduct,
  countLowStock,
  enterStock,
  findStockedProduct,
  listStock,
  listStockMovements,
  lowStockTasks,
  receiveStock,
} from './stock-keeping';
