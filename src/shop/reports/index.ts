export { type SalesPeriod, type SalesReport, reportSales } from './sales';
