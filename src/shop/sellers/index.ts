export * from './ledger';
export * from './influencer-sales';
export * from './influencers';
